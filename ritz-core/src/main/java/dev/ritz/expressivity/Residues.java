package dev.ritz.expressivity;

/** Arithmetic modulo the prime 2⁶¹ - 1, in which rational numbers are added and multiplied without round-off. */
final class Residues {
    private static final int BITS = 61;
    static final long PRIME = (1L << BITS) - 1;

    private static final int MANTISSA_BITS = 52;

    private Residues() {}

    /** A double is a whole number times a power of two, and 2⁶¹ is 1. */
    static long of(double value) {
        int exponent = Math.getExponent(value) - MANTISSA_BITS;
        long whole = (long) Math.scalb(value, -exponent);
        return times(Math.floorMod(whole, PRIME), 1L << Math.floorMod(exponent, BITS));
    }

    static long plus(long a, long b) {
        return a + b >= PRIME ? a + b - PRIME : a + b;
    }

    static long minus(long a, long b) {
        return a < b ? a - b + PRIME : a - b;
    }

    static long times(long a, long b) {
        long low = a * b;
        return plus(low & PRIME, Math.multiplyHigh(a, b) << (Long.SIZE - BITS) | low >>> BITS);
    }

    /** By Fermat's little theorem. */
    static long inverse(long a) {
        long result = 1;
        for (long power = a, left = PRIME - 2; left > 0; left >>= 1, power = times(power, power)) {
            result = (left & 1) == 1 ? times(result, power) : result;
        }
        return result;
    }

    static long dot(long[] x, long[] y) {
        long sum = 0;
        for (int i = 0; i < x.length; i++) {
            sum = plus(sum, times(x[i], y[i]));
        }
        return sum;
    }

    /** y -= scale x. */
    static void subtractScaled(long scale, long[] x, long[] y) {
        for (int i = 0; scale != 0 && i < x.length; i++) {
            y[i] = minus(y[i], times(scale, x[i]));
        }
    }
}
