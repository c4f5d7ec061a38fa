package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Slice;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.kernel.StoredMatrix;
import dev.ritz.kernel.Table;
import dev.ritz.sampling.GraphSize;
import dev.ritz.spectral.LeadingEigenvectors;
import dev.ritz.support.Job;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The signed decoder Z C Zᵀ of a dense graph, fitted as a matrix completion. Each missing link is a hole in a block of
 * ones, and the holes are the noise that drowns the later eigenvectors. So the pairs that the decoder takes for links
 * are filled in, and it is fitted again, as in Soft-Impute (Mazumder, Hastie and Tibshirani, 2010).
 */
final class Completion extends FeatureExtractor {
    /** In a sparser graph hardly any estimate comes near 1, so nothing would be filled in. */
    private static final int LEAST_MEAN_DEGREE = 64;

    /** Filling reads all pairs, so a model that is asked about a larger graph goes without it. */
    private static final int MOST_NODES = 20_000;

    /** A pair is filled in by degrees, as its estimate goes from the first of these to the second. */
    private static final float DOUBTFUL = 0.35f;

    private static final float SURE = 0.65f;

    private static final int ROWS_AT_ONCE = 64;

    Completion() {
        super("completion", Feature.Group.EIGENVECTORS, Scope.GLOBAL);
    }

    /** It orders the long run of likely pairs, which a list of ten does not reach. A symmetric form has no direction. */
    @Override
    public boolean suits(Planning planning) {
        GraphSize graph = planning.graph();
        return !planning.suggesting()
                && !graph.directed()
                && graph.nodes() <= MOST_NODES
                && 2L * graph.links() >= (long) LEAST_MEAN_DEGREE * graph.nodes();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE.with("rank", Math.min(160, planning.graph().nodes() / 16));
    }

    @Override
    public List<TableSpec> tables(Hyperparameters chosen) {
        int rank = chosen.get("rank");
        return List.of(
                new TableSpec("completion", List.of(rank), true, (view, job) -> complete(view.graph(), rank, job)));
    }

    /** The vectors, and a weighted copy; the solver holds four more matrices, and the filled links. */
    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(2L * chosen.get("rank"), 8, 4L * chosen.get("rank"));
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Table table = out.table(tables(chosen).get(0));
        out.product("estimate", Role.ESTIMATE, StoredMatrix.of(weighted(table))::row, table.rows("vectors"));
    }

    private static Table complete(Graph graph, int rank, Job job) {
        Adjacency around = graph.neighbours();
        double[] scales = SignedDecoder.scales(around, link -> 1);
        SparseMatrix links = around.toMatrix((u, v, link) -> 1 / (scales[u] * scales[v]));
        // The spectrum of a dense graph falls steeply, which slows the solver, so it is run twice.
        LeadingEigenvectors leading =
                LeadingEigenvectors.of(links, rank, graph.nodes()::key, job).refinedOn(links, job);
        if (graph.nodeCount() > MOST_NODES) {
            return decoder(leading, scales);
        }
        // Only once: a second filling would confirm the mistakes of the first.
        SparseMatrix filled = filled(around, decoder(leading, scales), job);
        return decoder(leading.refinedOn(filled.map((u, v, entry) -> entry / (scales[u] * scales[v])), job), scales);
    }

    /** Z in the scale of A, and the diagonal λ³ / (λ² + m²). The later pairs are mostly noise, so m is the median λ. */
    private static Table decoder(LeadingEigenvectors leading, double[] scales) {
        double[] values = leading.values();
        double noise = values[values.length / 2];
        Matrix diagonal = Matrix.of(1, values.length, (row, k) -> {
            double square = values[k] * values[k];
            return square == 0 ? 0 : values[k] * square / (square + noise * noise);
        });
        Matrix vectors = Matrix.of(
                scales.length,
                values.length,
                (u, k) -> scales[u] * leading.vectors().get(u, k));
        return Table.EMPTY.with("diagonal", diagonal).with("vectors", vectors);
    }

    /** Z C. */
    private static Matrix weighted(Table decoder) {
        Matrix vectors = decoder.dense("vectors");
        float[] diagonal = decoder.dense("diagonal").values();
        return Matrix.of(vectors.rows(), diagonal.length, (u, k) -> vectors.get(u, k) * diagonal[k]);
    }

    /** A, with the decoder's links added. */
    private static SparseMatrix filled(Adjacency around, Table decoder, Job job) {
        int count = around.nodeCount();
        Matrix left = weighted(decoder);
        Matrix right = decoder.dense("vectors").transpose();
        SparseMatrix.Builder rows = new SparseMatrix.Builder(count);
        Job.SERIAL.forRanges(count, ROWS_AT_ONCE * job.threads(), (from, to) -> {
            float[] estimates = left.select(IntStream.range(from, to).toArray())
                    .times(right, job)
                    .values();
            for (int node = from, at = 0; node < to; node++, at += count) {
                Slice links = around.row(node);
                for (int i = 0; i < links.size(); i++) {
                    estimates[at + links.node(i)] = 1;
                }
                estimates[at + node] = 0;
                for (int other = 0; other < count; other++) {
                    if (estimates[at + other] > DOUBTFUL) {
                        rows.add(other, Math.min(1, (estimates[at + other] - DOUBTFUL) / (SURE - DOUBTFUL)));
                    }
                }
                rows.endRow();
            }
        });
        return rows.build();
    }
}
