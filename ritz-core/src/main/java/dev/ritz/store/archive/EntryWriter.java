package dev.ritz.store.archive;

import dev.ritz.kernel.Table;
import dev.ritz.support.AtomicFile;
import dev.ritz.support.Job;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a zip that can be read in place: no entry is compressed, each starts at a multiple of 8, and the last has {@link BlockSums}. */
public final class EntryWriter {
    /** A fixed local time, so that neither the clock nor the time zone changes the bytes. */
    private static final LocalDateTime STAMP = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** The extra field with which Android's tools pad an entry: this id, its length, the alignment, and zeros. */
    private static final short PADDING_ID = (short) 0xd935;

    private static final int LEAST_PADDING = 6;

    /** An entry of this size gets an extra field for its two sizes (PKWARE's APPNOTE, 4.5.3). */
    private static final long ZIP64_FROM = 0xffffffffL;

    private static final int ZIP64_BYTES = 20;

    private final BlockSums sums;
    private final ZipOutputStream zip;

    /** What goes into a zip. */
    @FunctionalInterface
    public interface Content {
        void writeTo(EntryWriter out) throws IOException;
    }

    private EntryWriter(OutputStream out) {
        sums = new BlockSums(out);
        zip = new ZipOutputStream(sums);
    }

    /** Closes the stream. */
    public static void write(OutputStream stream, Content content) throws IOException {
        EntryWriter out = new EntryWriter(stream);
        content.writeTo(out);
        out.put(BlockSums.ENTRY, out.sums.soFar()::writeTo);
        out.zip.close();
    }

    public void json(String name, Object value) throws IOException {
        byte[] bytes = Json.MAPPER.writeValueAsBytes(value);
        put(name, out -> out.write(bytes));
    }

    public void table(String name, Table table) throws IOException {
        put(name, out -> Safetensors.write(table, out));
    }

    /** The zip needs an entry's size and sum first, so the content is asked for twice. */
    private void put(String name, AtomicFile.Content content) throws IOException {
        Measure measure = new Measure();
        content.writeTo(measure);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(measure.size);
        entry.setCrc(measure.sum.getValue());
        entry.setTimeLocal(STAMP);
        long unpadded = sums.position()
                + ZipEntry.LOCHDR
                + name.getBytes(StandardCharsets.UTF_8).length
                + (measure.size >= ZIP64_FROM ? ZIP64_BYTES : 0);
        int padding = LEAST_PADDING + Math.floorMod(-unpadded - LEAST_PADDING, Long.BYTES);
        entry.setExtra(ByteBuffer.allocate(padding)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(PADDING_ID)
                .putShort((short) (padding - 2 * Short.BYTES))
                .putShort((short) Long.BYTES)
                .array());
        zip.putNextEntry(entry);
        content.writeTo(zip);
        zip.closeEntry();
    }

    private static final class Measure extends OutputStream {
        private final CRC32 sum = new CRC32();
        private long size;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            Job.stopIfInterrupted();
            sum.update(bytes, from, length);
            size += length;
        }
    }
}
