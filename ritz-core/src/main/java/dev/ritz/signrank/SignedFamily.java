package dev.ritz.signrank;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.autoencoder.Autoencoder;
import dev.ritz.model.autoencoder.Decoder;
import dev.ritz.model.autoencoder.Encoder;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Z C Zᵀ with free vectors and a C of ±1. From a random start a long chain of nodes tends to end up folded, so the
 * first tries at a size start from a larger fit, flattened.
 */
final class SignedFamily implements Family {
    private static final double START_DEVIATION = 0.1;
    /** The share of C that is negative in successive random starts. Sparse graphs favour few, two-sided ones half. */
    private static final double[] NEGATIVE_SHARES = {0.25, 0.5, 0, 0.75};

    private final long seed;
    private final int nodeCount;
    private final Descent descent;

    SignedFamily(long seed, Graph graph, Job job) {
        this.seed = seed;
        nodeCount = graph.nodeCount();
        descent = new Descent(graph, 1, job);
    }

    @Override
    public Fit fit(int dimension, int attempt, @Nullable Fit larger) {
        List<PrincipalAxes.Projection> projections =
                larger == null ? List.of() : new PrincipalAxes(larger.embedding()).projections(dimension);
        if (attempt < projections.size()) {
            PrincipalAxes.Projection start = projections.get(attempt);
            return fit(start.vectors()::get, dimension, start.negatives());
        }
        long stream = Hashing.of(seed, dimension, attempt);
        return fit(
                (node, k) -> START_DEVIATION * Hashing.gaussian(Hashing.of(stream, node, k)),
                dimension,
                negatives(dimension, attempt - projections.size()));
    }

    @Override
    public boolean startsFromLarger() {
        return true;
    }

    /** Both signs are used if there is room. Alone, 1 gives a clique or two, and -1 a complete two-sided graph. */
    private static int negatives(int dimension, int randomStart) {
        double share = NEGATIVE_SHARES[randomStart % NEGATIVE_SHARES.length];
        return dimension == 1 ? randomStart % 2 : Math.max(1, (int) (share * dimension));
    }

    private Fit fit(Matrix.Entries start, int dimension, int negatives) {
        Parameters parameters = Parameters.fresh(seed);
        Parameter vectors = parameters.create("vectors", nodeCount, dimension, start);
        Encoder free = tape -> new Encoder.Encoding(tape.of(vectors), null);
        return descent.fit(
                parameters,
                new Autoencoder(free, Decoder.signed(dimension - negatives, negatives)),
                dimension,
                parameter -> 1);
    }
}
