package dev.ritz.storage;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A file that is read in place. Java 17 maps less than 2 GB at a time, so it is in segments. Where there are checksums, a
 * block is checked when it is first read. Safe to share among threads: at worst two check the same block.
 */
public final class MappedBytes {
    private static final int BLOCK_BITS = 14;

    /** Small, since a question reads a few bytes from each of thousands of blocks. */
    public static final int BLOCK = 1 << BLOCK_BITS;

    private static final int SEGMENT_BITS = 30;

    static final MappedBytes NONE = new MappedBytes(new MappedByteBuffer[0], 0, (block, sum) -> {});

    private final MappedByteBuffer[] segments;
    private final long size;
    private final Check check;

    /** The segment of each block that has been checked. */
    private final @Nullable MappedByteBuffer[] checked;

    /** Refuses a block whose CRC-32C is not the one that it was written with. */
    @FunctionalInterface
    public interface Check {
        void require(int block, int sum);
    }

    private MappedBytes(MappedByteBuffer[] segments, long size, Check check) {
        this.segments = segments;
        this.size = size;
        this.check = check;
        checked = new MappedByteBuffer[blocksIn(size)];
    }

    public static int blocksIn(long bytes) {
        return Math.toIntExact((bytes + BLOCK - 1) >>> BLOCK_BITS);
    }

    /** The first bytes of a file. They stay mapped when the channel is closed, and for as long as an array uses them. */
    public static MappedBytes checked(FileChannel file, long size, Check check) throws IOException {
        MappedByteBuffer[] segments = new MappedByteBuffer[(int) (size >>> SEGMENT_BITS) + 1];
        for (int i = 0; i < segments.length; i++) {
            long start = (long) i << SEGMENT_BITS;
            // Segments overlap by a block, so that no range of that length has to be pieced together.
            segments[i] =
                    file.map(FileChannel.MapMode.READ_ONLY, start, Math.min(size - start, (1 << SEGMENT_BITS) + BLOCK));
            segments[i].order(ByteOrder.LITTLE_ENDIAN);
        }
        return new MappedBytes(segments, size, check);
    }

    /** For a file that no one else can reach. */
    static MappedBytes trusted(FileChannel file, long size) throws IOException {
        MappedBytes bytes = checked(file, size, (block, sum) -> {});
        Arrays.setAll(bytes.checked, block -> bytes.segments[block >>> (SEGMENT_BITS - BLOCK_BITS)]);
        return bytes;
    }

    /** The buffer that has a byte, at its {@link #offset}. */
    MappedByteBuffer segment(long at) {
        MappedByteBuffer segment = checked[(int) (at >>> BLOCK_BITS)];
        return segment != null ? segment : check((int) (at >>> BLOCK_BITS));
    }

    /** The same for a range of 1 to {@link #BLOCK} bytes. */
    MappedByteBuffer segment(long at, int length) {
        segment(at + length - 1);
        return segment(at);
    }

    /** Checks such a range now. */
    public void require(long at, int length) {
        segment(at, length);
    }

    static int offset(long at) {
        return (int) at & ((1 << SEGMENT_BITS) - 1);
    }

    private MappedByteBuffer check(int block) {
        long at = (long) block << BLOCK_BITS;
        MappedByteBuffer segment = segments[(int) (at >>> SEGMENT_BITS)];
        // Java survives the read of a file that was cut short while it copies, but not while it sums.
        byte[] copy = new byte[(int) Math.min(BLOCK, size - at)];
        segment.get(offset(at), copy);
        CRC32C sum = new CRC32C();
        sum.update(copy);
        check.require(block, (int) sum.getValue());
        checked[block] = segment;
        return segment;
    }
}
