package dev.ritz.io.array;

import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * How one number is stored.
 *
 * @param kind NumPy's letter: b for a flag, i signed, u unsigned, f floating point
 * @param size in bytes
 */
record ElementType(char kind, int size) {
    private static final List<String> CODES =
            List.of("b1", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8");

    static ElementType of(String code, Place place) {
        if (!CODES.contains(code)) {
            throw place.bad("the array holds the type " + Phrases.quote(code) + ", and only real numbers are read");
        }
        return new ElementType(code.charAt(0), code.charAt(1) - '0');
    }

    private long readWhole(ByteBuffer bytes, int at) {
        long signed = switch (size) {
            case 1 -> bytes.get(at);
            case 2 -> bytes.getShort(at);
            case 4 -> bytes.getInt(at);
            default -> bytes.getLong(at);
        };
        return kind == 'i' || size == 8 ? signed : signed & ((1L << (8 * size)) - 1);
    }

    double read(ByteBuffer bytes, int at) {
        if (kind != 'f') {
            long whole = readWhole(bytes, at);
            return kind == 'u' && whole < 0 ? whole + 0x1p64 : (double) whole;
        }
        return size == 8 ? bytes.getDouble(at) : size == 4 ? bytes.getFloat(at) : half(bytes.getShort(at));
    }

    /** IEEE 754 binary16: a sign, five bits of exponent and ten of fraction. */
    private static double half(short bits) {
        int exponent = (bits >> 10) & 0x1f;
        double fraction = bits & 0x3ff;
        double size = exponent == 0x1f
                ? Double.NaN
                : exponent == 0 ? Math.scalb(fraction, -24) : Math.scalb(1024 + fraction, exponent - 25);
        return bits < 0 ? -size : size;
    }
}
