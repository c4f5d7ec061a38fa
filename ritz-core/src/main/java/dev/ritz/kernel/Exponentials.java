package dev.ritz.kernel;

/** An exponential that is good enough for a softmax, in loops that the compiler vectorises. */
public final class Exponentials {
    /** Beyond this a term is negligible, or the only one that counts. */
    private static final float LIMIT = 30;

    private Exponentials() {}

    /** Replaces each x by exp(x - shift), as a short series for a 32nd of it, squared five times. */
    public static void ofDifferences(float[] values, float shift) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.max(-LIMIT, Math.min(LIMIT, values[i] - shift)) / 32;
        }
        for (int i = 0; i < values.length; i++) {
            float x = values[i];
            values[i] = 1 + x * (1 + x * (1f / 2 + x * (1f / 6 + x * (1f / 24))));
        }
        for (int i = 0; i < values.length; i++) {
            float square = values[i] * values[i];
            float fourth = square * square;
            float eighth = fourth * fourth;
            float sixteenth = eighth * eighth;
            values[i] = sixteenth * sixteenth;
        }
    }
}
