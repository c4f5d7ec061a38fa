package dev.ritz.model.autoencoder;

import dev.ritz.nn.Algebra;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.support.Job;
import java.util.function.Function;

/** An encoder and a decoder of matching width. */
public record Autoencoder(Encoder encoder, Decoder decoder) {
    /** The scores at the present weights, without noise. */
    public RealForm reconstruct(Job job) {
        return decoder.decode(encoder.encode(Tape.forScoring(job)).latent());
    }

    /** The error of one training pass, plus the weighted KL divergence if the encoder is variational. */
    public Tensor loss(Tape tape, Function<RealForm, Tensor> errorOf, float divergenceWeight) {
        Encoder.Encoding encoding = encoder.encode(tape);
        Tensor error = errorOf.apply(decoder.decode(encoding.latent()));
        Tensor divergence = encoding.divergence();
        return divergence == null ? error : Algebra.plus(error, Algebra.scale(divergence, divergenceWeight));
    }
}
