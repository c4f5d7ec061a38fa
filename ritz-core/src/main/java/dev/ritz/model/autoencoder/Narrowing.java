package dev.ritz.model.autoencoder;

import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Weights;
import dev.ritz.support.Job;

/** Turns a trained model into one with fewer latent dimensions. Z is linear in W₁, so a map of Z is a map of W₁. */
public final class Narrowing {
    private Narrowing() {}

    /** The other models give their columns roles, which a map would mix. */
    public static boolean appliesTo(Architecture architecture) {
        return architecture == Architecture.GAE || architecture == Architecture.DGAE;
    }

    /** Weights that give Z times the map, and a diagonal of ones followed by {@code negatives} entries of -1. */
    public static Weights apply(Weights trained, Matrix map, int negatives) {
        String last = Architecture.ENCODER + GcnEncoder.SECOND_LAYER;
        int width = map.columns();
        return trained.with(last, trained.get(last).times(map, Job.SERIAL))
                .with(Decoder.DIAGONAL, Matrix.of(1, width, (row, k) -> k < width - negatives ? 1 : -1));
    }

    public static int hiddenWidth(Weights weights) {
        return weights.get(Architecture.ENCODER + GcnEncoder.SECOND_LAYER).rows();
    }
}
