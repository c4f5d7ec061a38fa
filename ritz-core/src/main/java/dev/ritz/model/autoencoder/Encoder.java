package dev.ritz.model.autoencoder;

import dev.ritz.nn.Shapes;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each node of one graph a latent vector. */
@FunctionalInterface
public interface Encoder {
    Encoding encode(Tape tape);

    /** [Z₀ | Z₁ | ..], of encoders without noise. */
    static Encoder sideBySide(List<? extends Encoder> parts) {
        return tape -> new Encoding(
                Shapes.sideBySide(
                        parts.stream().map(part -> part.encode(tape).latent()).toArray(Tensor[]::new)),
                null);
    }

    /**
     * The result of one pass.
     *
     * @param latent a row for each node
     * @param divergence if the rows were drawn at random, the sum of their KL divergences from the prior
     */
    record Encoding(Tensor latent, @Nullable Tensor divergence) {}
}
