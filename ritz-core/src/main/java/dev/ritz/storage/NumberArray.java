package dev.ritz.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers that never change, on the heap or in a mapped file. Two with the same numbers are equal wherever they are. */
public abstract sealed class NumberArray permits ByteArray, IntArray, LongArray, FloatArray, DoubleArray {
    /** How many numbers are copied at a time. */
    static final int CHUNK = 1 << 14;

    /** Up to so many, a loop is quicker than a copy in bulk. */
    static final int SHORT_RANGE = 64;

    private final NumberType type;
    private final @Nullable Object array;
    final MappedBytes file;
    final long start;
    final long length;

    NumberArray(NumberType type, @Nullable Object array, MappedBytes file, long start, long length) {
        this.type = type;
        this.array = array;
        this.file = file;
        this.start = start;
        this.length = length;
    }

    public final NumberType type() {
        return type;
    }

    public final long length() {
        return length;
    }

    /** The length of an array that is indexed by ints. */
    public final int size() {
        return Math.toIntExact(length);
    }

    public final boolean isEmpty() {
        return length == 0;
    }

    public final long bytes() {
        return length * type.width();
    }

    public final boolean isMapped() {
        return array == null;
    }

    /** The byte of the file at which a number starts. */
    final long position(int index, int width) {
        return start + (long) Objects.checkIndex(index, (int) Math.min(length, Integer.MAX_VALUE)) * width;
    }

    /** Copies some numbers to a Java array of their type. */
    final void copy(long from, int count, Object into, int first) {
        Objects.checkFromIndexSize(from, count, length);
        if (array != null) {
            System.arraycopy(array, (int) from, into, first, count);
            return;
        }
        int width = type.width();
        for (int done = 0, step; done < count; done += step) {
            step = Math.min(count - done, MappedBytes.BLOCK / width);
            long at = start + (from + done) * width;
            type.decode(
                    file.segment(at, step * width).slice(MappedBytes.offset(at), step * width),
                    into,
                    first + done,
                    step);
        }
    }

    /** Takes the first so many numbers of a Java array. */
    @FunctionalInterface
    interface Chunks<E extends Exception> {
        void accept(Object numbers, int count) throws E;
    }

    final <E extends Exception> void forEachChunk(Chunks<E> action) throws E {
        Object chunk = type.allocate((int) Math.min(length, CHUNK));
        for (long from = 0; from < length; from += CHUNK) {
            int count = (int) Math.min(CHUNK, length - from);
            copy(from, count, chunk, 0);
            action.accept(chunk, count);
        }
    }

    /** Writes the numbers, little-endian. */
    public final void writeTo(OutputStream out) throws IOException {
        byte[] bytes = new byte[(int) Math.min(length, CHUNK) * type.width()];
        forEachChunk((numbers, count) -> {
            type.encode(numbers, 0, count, ByteBuffer.wrap(bytes));
            out.write(bytes, 0, count * type.width());
        });
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof NumberArray that) || type != that.type || length != that.length) {
            return false;
        }
        Object own = type.allocate((int) Math.min(length, CHUNK));
        Object theirs = type.allocate((int) Math.min(length, CHUNK));
        for (long from = 0; from < length && Objects.deepEquals(own, theirs); from += CHUNK) {
            copy(from, (int) Math.min(CHUNK, length - from), own, 0);
            that.copy(from, (int) Math.min(CHUNK, length - from), theirs, 0);
        }
        return Objects.deepEquals(own, theirs);
    }

    @Override
    public final int hashCode() {
        return Long.hashCode(length);
    }

    @Override
    public final String toString() {
        return length + " x " + type;
    }
}
