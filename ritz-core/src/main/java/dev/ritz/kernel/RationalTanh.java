package dev.ritz.kernel;

/**
 * tanh x ≈ x P(x²) / Q(x²), the [9/8] Padé approximant on x/2 followed by the double-angle formula. {@code Math.tanh}
 * is as slow as a whole training step, and the Vector API's changes its bits when the JIT compiles it.
 */
final class RationalTanh {
    /** Beyond this, tanh is 1 in single precision. */
    static final float SATURATION = 9f;

    static final float P1 = (float) (4729725 / 34459425.0);
    static final float P2 = (float) (135135 / 34459425.0);
    static final float P3 = (float) (990 / 34459425.0);
    static final float P4 = (float) (1 / 34459425.0);
    static final float Q1 = (float) (16216200 / 34459425.0);
    static final float Q2 = (float) (945945 / 34459425.0);
    static final float Q3 = (float) (13860 / 34459425.0);
    static final float Q4 = (float) (45 / 34459425.0);

    private RationalTanh() {}

    static float of(float x) {
        float half = Math.max(-SATURATION, Math.min(SATURATION, x)) * 0.5f;
        float s = half * half;
        float p = ((((s * P4 + P3) * s + P2) * s + P1) * s + 1f) * half;
        float q = (((s * Q4 + Q3) * s + Q2) * s + Q1) * s + 1f;
        return p * q * 2f / (p * p + q * q);
    }
}
