package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Diffusion;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.StoredMatrix;
import dev.ritz.support.Hashing;
import java.util.List;

/**
 * Cosines of random vectors after diffusion, as in FastRP (Chen et al., 2019). They estimate how far the two ends'
 * surroundings overlap, at ranges that a walk on a budget does not reach.
 */
final class Sketches extends FeatureExtractor {
    Sketches() {
        super("sketches", Feature.Group.PATHS, Scope.GLOBAL);
    }

    /** From 4 links a node, 8 steps reach millions of nodes; on a sparser graph, far nodes still differ. A large graph saves its sketches, and the rounding to a byte is far below their noise. */
    @Override
    public Hyperparameters choose(Planning planning) {
        boolean sparse = planning.graph().links() < 4L * planning.graph().nodes();
        return noise(planning)
                .with("steps", sparse ? new long[] {2, 4, 12, 36} : new long[] {1, 2, 4, 8})
                .with("bytes", planning.large() ? 1 : Float.BYTES);
    }

    /** A cosine's error is about 1 / √width. A large graph gets less, so that a matrix stays near 40 MB. */
    static Hyperparameters noise(Planning planning) {
        int width =
                planning.graph().nodes() <= 1 << 14 ? 256 : Integer.highestOneBit(planning.shareOf(10 << 20, 32, 128));
        return Hyperparameters.NONE.with("seed", planning.seed()).with("width", width);
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables(
                (long) chosen.getAll("steps").length * chosen.get("width") * chosen.get("bytes") / Float.BYTES,
                0,
                2L * chosen.get("width"));
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        List<StoredMatrix> sketches = out.keptMatrices("ranges", () -> {
            Diffusion along = Diffusion.along(out.graph().neighbours(), out.job());
            Matrix signs = randomSigns(out.graph().nodes(), chosen);
            return chosen.get("bytes") == 1
                    ? along.narrowDirections(signs, chosen.getAll("steps"))
                    : along.directions(signs, chosen.getAll("steps"));
        });
        for (int range = 0; range < sketches.size(); range++) {
            out.product("range-" + range, Feature.Role.PLAIN, sketches.get(range)::row, sketches.get(range));
        }
    }

    static Matrix randomSigns(Nodes nodes, Hyperparameters noise) {
        long seed = noise.getLong("seed");
        Matrix signs = new Matrix(nodes.count(), noise.get("width"));
        for (int node = 0; node < nodes.count(); node++) {
            long bits = 0;
            for (int j = 0; j < signs.columns(); j++) {
                bits = j % Long.SIZE == 0 ? Hashing.of(seed, nodes.key(node), j) : bits >>> 1;
                signs.set(node, j, 2 * (int) (bits & 1) - 1);
            }
        }
        return signs;
    }
}
