package dev.ritz.nn;

import dev.ritz.kernel.Matrix;
import org.jspecify.annotations.Nullable;

/** A matrix in a computation, and the gradient of the loss with respect to it. It belongs to one {@link Tape}. */
public final class Tensor {
    private final Tape tape;
    private final Matrix value;
    private final boolean tracked;
    private @Nullable Matrix gradient;

    Tensor(Tape tape, Matrix value, boolean tracked, @Nullable Matrix gradient) {
        this.tape = tape;
        this.value = value;
        this.tracked = tracked;
        this.gradient = gradient;
    }

    public Tape tape() {
        return tape;
    }

    /** This tensor in a computation on the given tape: itself on its own, and a constant on any other. */
    public Tensor on(Tape other) {
        return other.equals(tape) ? this : other.constant(value);
    }

    public Matrix value() {
        return value;
    }

    public float[] values() {
        return value.values();
    }

    public int rows() {
        return value.rows();
    }

    public int columns() {
        return value.columns();
    }

    /** Whether a gradient is wanted: this depends on a parameter, and the tape is training. */
    boolean tracked() {
        return tracked;
    }

    /** The sum that backward steps add to. */
    public Matrix gradient() {
        if (gradient == null) {
            gradient = tape.zeros(rows(), columns());
        }
        return gradient;
    }

    /** Adds to that sum a matrix that its owner has no more use for, which then need not be copied. */
    void takeGradient(Matrix term) {
        if (gradient == null) {
            gradient = term;
        } else {
            gradient.addScaled(1, term);
        }
    }

    boolean reachesLoss() {
        return gradient != null;
    }
}
