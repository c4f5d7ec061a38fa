package dev.ritz.io.table;

import dev.ritz.io.text.Place;
import dev.ritz.io.text.Unpacking;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.snappy.SnappyCompressorInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Unpacks Parquet's pages in plain Java, without Hadoop or native code, and within the limit on unpacked size. */
final class ParquetCodecs implements CompressionCodecFactory {
    /** Snappy's writers refer back this far at most. */
    private static final int SNAPPY_WINDOW = 1 << 16;

    private final Place file;

    ParquetCodecs(Place file) {
        this.file = file;
    }

    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName codec) {
        return new BytesInputDecompressor() {
            @Override
            public BytesInput decompress(BytesInput page, int size) throws IOException {
                return BytesInput.from(unpack(codec, page, size));
            }

            @Override
            public void decompress(ByteBuffer page, int packedSize, ByteBuffer into, int size) throws IOException {
                into.put(unpack(codec, BytesInput.from(page.slice(page.position(), packedSize)), size));
            }

            @Override
            public void release() {}
        };
    }

    private byte[] unpack(CompressionCodecName codec, BytesInput page, int size) throws IOException {
        Unpacking.requireProportion(size, page.size(), file);
        try (InputStream unpacked = open(codec, page.toInputStream())) {
            byte[] bytes = unpacked.readNBytes(size);
            if (bytes.length < size) {
                throw new EOFException();
            }
            return bytes;
        }
    }

    private InputStream open(CompressionCodecName codec, InputStream packed) throws IOException {
        return switch (codec) {
            case UNCOMPRESSED -> packed;
            case SNAPPY -> new SnappyCompressorInputStream(packed, SNAPPY_WINDOW);
            case GZIP -> new GZIPInputStream(packed);
            case ZSTD -> new ZstdInputStream(packed);
            case LZ4_RAW -> new BlockLZ4CompressorInputStream(packed);
            default ->
                throw file.bad("it is compressed with " + codec + "; write it with Snappy, Zstandard, gzip or LZ4_RAW");
        };
    }

    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName codec) {
        throw new UnsupportedOperationException("Parquet is only read");
    }

    @Override
    public void release() {}
}
