package dev.ritz.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/** Collects numbers in order: on the heap while they are few, and then in a {@link Scratch} file. Not thread-safe. */
public abstract class ArrayBuilder<T extends NumberArray> {
    private static final int FIRST_CAPACITY = 16;

    private final NumberType type;
    private final Class<T> result;
    private final long mostOnHeap;
    private @Nullable FileChannel file;
    private byte[] encoded = new byte[0];
    private long written;
    private int capacity;
    private int used;
    Object buffer;

    /** {@code expected} is a guess of the length, which spares copying if it is right. */
    ArrayBuilder(NumberType type, Class<T> result, long expected) {
        this.type = type;
        this.result = result;
        long most = Scratch.largestOnHeap() / type.width();
        mostOnHeap = expected > most ? 0 : most;
        capacity = (int) Math.min(expected, mostOnHeap);
        buffer = type.allocate(capacity);
    }

    abstract T wrap(Object array);

    public final long length() {
        return written + used;
    }

    public final int size() {
        return Math.toIntExact(length());
    }

    /** The place in the buffer for one more number. The buffer may then be another. */
    final int next() {
        if (used == capacity) {
            makeRoom();
        }
        return used++;
    }

    final void append(Object numbers, int from, int count) {
        for (int done = 0, step; done < count; done += step) {
            if (used == capacity) {
                makeRoom();
            }
            step = Math.min(count - done, capacity - used);
            System.arraycopy(numbers, from + done, buffer, used, step);
            used += step;
        }
    }

    public final void addAll(T numbers) {
        numbers.forEachChunk((chunk, count) -> append(chunk, 0, count));
    }

    private void makeRoom() {
        if (file == null && capacity < mostOnHeap) {
            resize((int) Math.min(mostOnHeap, Math.max(FIRST_CAPACITY, 2L * capacity)));
        } else {
            flush();
            if (capacity != NumberArray.CHUNK) {
                resize(NumberArray.CHUNK);
            }
        }
    }

    private void resize(int wanted) {
        Object next = type.allocate(wanted);
        System.arraycopy(buffer, 0, next, 0, used);
        buffer = next;
        capacity = wanted;
    }

    /** A full disk fails a write with an exception, but a store to a mapping with a crash, so the file is only read so. */
    private FileChannel flush() {
        try {
            if (file == null) {
                file = Scratch.open();
                encoded = new byte[NumberArray.CHUNK * type.width()];
            }
            for (int from = 0; from < used; from += NumberArray.CHUNK) {
                int count = Math.min(NumberArray.CHUNK, used - from);
                ByteBuffer bytes = ByteBuffer.wrap(encoded, 0, count * type.width());
                type.encode(buffer, from, count, bytes);
                while (bytes.hasRemaining()) {
                    file.write(bytes);
                }
            }
        } catch (IOException e) {
            throw Scratch.failure(e);
        }
        Scratch.wrote((long) used * type.width());
        written += used;
        used = 0;
        return file;
    }

    /** The numbers so far. More may be added. */
    public final T soFar() {
        if (file == null) {
            if (used < capacity) {
                resize(used);
            }
            return wrap(buffer);
        }
        try {
            FileChannel channel = flush();
            return result.cast(type.in(MappedBytes.trusted(channel, written * type.width()), 0, written));
        } catch (IOException e) {
            throw Scratch.failure(e);
        }
    }

    /** All the numbers. No more may be added. */
    public final T build() {
        T all = soFar();
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw Scratch.failure(e);
        }
        return all;
    }
}
