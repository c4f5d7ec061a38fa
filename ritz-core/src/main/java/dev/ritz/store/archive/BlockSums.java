package dev.ritz.store.archive;

import dev.ritz.storage.IntArray;
import dev.ritz.storage.MappedBytes;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CRC32C;

/** Takes the CRC-32C of each {@linkplain MappedBytes#BLOCK block} of a file, so that a reader can check just those that it needs. */
final class BlockSums extends FilterOutputStream {
    /** The last entry of the zip. It has the sums of all that comes before it. */
    static final String ENTRY = "blocks.crc32c";

    private final IntArrayList sums = new IntArrayList();
    private final CRC32C sum = new CRC32C();
    private long position;

    BlockSums(OutputStream out) {
        super(out);
    }

    long position() {
        return position;
    }

    IntArray soFar() {
        return IntArray.of(
                MappedBytes.blocksIn(position),
                block -> block < sums.size() ? sums.getInt(block) : (int) sum.getValue());
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        out.write(bytes, from, length);
        for (int done = 0, step; done < length; done += step) {
            step = Math.min(length - done, MappedBytes.BLOCK - (int) (position % MappedBytes.BLOCK));
            sum.update(bytes, from + done, step);
            position += step;
            if (position % MappedBytes.BLOCK == 0) {
                sums.add((int) sum.getValue());
                sum.reset();
            }
        }
    }
}
