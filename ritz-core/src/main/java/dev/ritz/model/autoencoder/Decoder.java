package dev.ritz.model.autoencoder;

import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tensor;

/** Turns latent vectors into the scores of pairs. A score above 0 stands for a link. */
@FunctionalInterface
public interface Decoder {
    /** The name of a learned C among a model's weights. */
    String DIAGONAL = "diagonal";

    RealForm decode(Tensor latent);

    /** Z Zᵀ. */
    static Decoder innerProduct(int width) {
        return signed(width, 0);
    }

    /** Re(Z Zᵀ), without conjugation, for Z = R + iJ given as [R | J]. That is R Rᵀ - J Jᵀ. */
    static Decoder complex(int width) {
        return signed(width, width);
    }

    /** Z C Zᵀ for a fixed C: so many entries of 1, and then so many of -1. */
    static Decoder signed(int positive, int negative) {
        Matrix signs = Matrix.of(1, positive + negative, (row, column) -> column < positive ? 1 : -1);
        return latent -> new RealForm(latent, latent.tape().constant(signs));
    }

    /** Z C Zᵀ for a learned diagonal C. It starts with alternating signs, since an entry seldom crosses zero. */
    static Decoder diagonal(Parameters parameters, int width) {
        Parameter diagonal = parameters.create(DIAGONAL, 1, width, (row, column) -> column % 2 == 0 ? 1 : -1);
        return latent -> new RealForm(latent, latent.tape().of(diagonal));
    }
}
