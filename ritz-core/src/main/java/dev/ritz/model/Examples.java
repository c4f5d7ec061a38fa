package dev.ritz.model;

import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;

/** The examples 0 to {@code count - 1} of one epoch, and what a model loses on them. */
public record Examples(int count, Loss loss) {
    /** A forward pass. It may be called from several threads at once, each with its own tape. */
    @FunctionalInterface
    public interface Loss {
        /** The sum of the losses of these examples, 1 x 1. */
        Tensor of(Tape tape, int[] examples);
    }
}
