package dev.ritz.storage;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The kinds of number that an array holds, by their names in safetensors. In a file they are little-endian. */
public enum NumberType {
    I8(Byte.BYTES),
    I32(Integer.BYTES),
    I64(Long.BYTES),
    F32(Float.BYTES),
    F64(Double.BYTES);

    private final int width;

    NumberType(int width) {
        this.width = width;
    }

    /** In bytes. */
    public int width() {
        return width;
    }

    /** A Java array of this type. The methods below take one. */
    Object allocate(int length) {
        return switch (this) {
            case I8 -> new byte[length];
            case I32 -> new int[length];
            case I64 -> new long[length];
            case F32 -> new float[length];
            case F64 -> new double[length];
        };
    }

    /** Reads from the start of the buffer. */
    void decode(ByteBuffer bytes, Object into, int at, int count) {
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        switch (this) {
            case I8 -> bytes.get(0, (byte[]) into, at, count);
            case I32 -> bytes.asIntBuffer().get((int[]) into, at, count);
            case I64 -> bytes.asLongBuffer().get((long[]) into, at, count);
            case F32 -> bytes.asFloatBuffer().get((float[]) into, at, count);
            case F64 -> bytes.asDoubleBuffer().get((double[]) into, at, count);
        }
    }

    void encode(Object from, int at, int count, ByteBuffer bytes) {
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        switch (this) {
            case I8 -> bytes.put(0, (byte[]) from, at, count);
            case I32 -> bytes.asIntBuffer().put((int[]) from, at, count);
            case I64 -> bytes.asLongBuffer().put((long[]) from, at, count);
            case F32 -> bytes.asFloatBuffer().put((float[]) from, at, count);
            case F64 -> bytes.asDoubleBuffer().put((double[]) from, at, count);
        }
    }

    /** So many numbers of a file, from a byte that is a multiple of their width. */
    public NumberArray in(MappedBytes file, long start, long length) {
        return switch (this) {
            case I8 -> new ByteArray(null, file, start, length);
            case I32 -> new IntArray(null, file, start, length);
            case I64 -> new LongArray(null, file, start, length);
            case F32 -> new FloatArray(null, file, start, length);
            case F64 -> new DoubleArray(null, file, start, length);
        };
    }

    /** Takes so many numbers from a stream. */
    public NumberArray read(InputStream in, long length) throws IOException {
        ArrayBuilder<?> numbers = switch (this) {
            case I8 -> new ByteArray.Builder(length);
            case I32 -> new IntArray.Builder(length);
            case I64 -> new LongArray.Builder(length);
            case F32 -> new FloatArray.Builder(length);
            case F64 -> new DoubleArray.Builder(length);
        };
        int chunk = (int) Math.min(length, NumberArray.CHUNK);
        byte[] bytes = new byte[chunk * width];
        Object decoded = allocate(chunk);
        DataInputStream data = new DataInputStream(in);
        for (long left = length; left > 0; left -= chunk) {
            int count = (int) Math.min(chunk, left);
            data.readFully(bytes, 0, count * width);
            decode(ByteBuffer.wrap(bytes), decoded, 0, count);
            numbers.append(decoded, 0, count);
        }
        return numbers.build();
    }
}
