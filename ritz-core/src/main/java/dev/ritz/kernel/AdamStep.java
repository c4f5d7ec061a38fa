package dev.ritz.kernel;

/**
 * The coefficients of one Adam update with decoupled weight decay: m = β₁m + (1 - β₁)g, v = β₂v + (1 - β₂)g², w = keep
 * w - rate m / (√v + ε). Bias correction is folded into {@code rate} and {@code epsilon}.
 */
public record AdamStep(float rate, float beta1, float beta2, float epsilon, float keep) {
    /** Moments below this are set to zero: left to decay, they become subnormal and many times slower. */
    static final float NEGLIGIBLE = 1e-30f;
}
