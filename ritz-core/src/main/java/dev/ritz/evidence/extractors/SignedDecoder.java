package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.kernel.StoredMatrix;
import dev.ritz.kernel.Table;
import dev.ritz.sampling.GraphSize;
import dev.ritz.spectral.LeadingEigenvectors;
import dev.ritz.support.Job;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The terms of z_uᵀ C z_v (Lee, Zhang and Kondor, 2024), z being the leading eigenvectors, by magnitude, of (D + τ)^-½ A
 * (D + τ)^-½, with τ the mean degree. They are scaled so that with C = diag(λ) the sum approximates A's entry.
 *
 * <p>Single eigenvectors differ from view to view, so C is not learned for each: terms are summed in bands of rank and
 * by the sign of λ, and the model learns a weight for each band. With two sides or direction, z is a singular vector.
 */
final class SignedDecoder extends FeatureExtractor {
    /** Bands widen with rank, since later eigenvalues lie closer together and their vectors mix more. */
    private static final int[] BAND_ENDS = {2, 4, 8, 16, 32, 48, 64, 96};

    /** The groups that are active lately need not be those that hold most of the links; see {@link Recency}. */
    private static final double RECENT_SPAN = 0.25;

    SignedDecoder() {
        super("decoder", Feature.Group.EIGENVECTORS, Scope.GLOBAL);
    }

    /**
     * The vectors take 32 MB until the floor is reached, in whole vectors of 16 floats. Near full rank the sum would be
     * A's entry itself, zero for every candidate, so the rank is at most a third of the nodes. A rank of 0 means none.
     * Recent links are few, so their decoder gets a third of the full rank. Among many nodes on one side, an index finds little that walks do not, and takes a fifth of the time.
     */
    @Override
    public Hyperparameters choose(Planning planning) {
        GraphSize graph = planning.graph();
        int rank = Math.max(1, Math.min(graph.nodes() / 3, planning.shareOf(1 << 23, 16, 96) / 16 * 16));
        return Hyperparameters.NONE
                .with("rank", rank)
                .with("arcs-rank", graph.directed() ? rank : 0)
                .with("recent-rank", graph.timed() ? Math.min(32, rank) : 0)
                .with("index", planning.hasManyNodes() && !planning.twoSided() ? 0 : 1);
    }

    @Override
    public List<TableSpec> tables(Hyperparameters chosen) {
        return Stream.of(ofLinks(chosen), ofArcs(chosen), ofRecentLinks(chosen))
                .filter(spec -> spec.sizes().get(0) > 0)
                .toList();
    }

    private static TableSpec ofLinks(Hyperparameters chosen) {
        return spec("decoder", chosen.get("rank"), false, graph -> link -> 1);
    }

    private static TableSpec ofArcs(Hyperparameters chosen) {
        return spec("arcs-decoder", chosen.get("arcs-rank"), true, graph -> link -> 1);
    }

    private static TableSpec ofRecentLinks(Hyperparameters chosen) {
        return spec(
                "recent-decoder",
                chosen.get("recent-rank"),
                false,
                graph -> Recency.over(RECENT_SPAN, Recency.ages(graph.undirected()))::get);
    }

    private static TableSpec spec(
            String kind, int rank, boolean byDirection, Function<Graph, IntToDoubleFunction> strength) {
        return new TableSpec(
                kind,
                List.of(rank),
                true,
                (view, job) -> table(view.graph(), byDirection, strength.apply(view.graph()), rank, job));
    }

    /** A strength may be negative. */
    static Table table(Graph graph, boolean byDirection, IntToDoubleFunction strength, int rank, Job job) {
        Factors found = factorise(graph, byDirection, strength, rank, job);
        Matrix values = Matrix.of(1, rank, (row, k) -> found.values()[k]);
        Table table = Table.EMPTY.with("values", values).with("right", found.right());
        return byDirection ? table.with("left", found.left()) : table;
    }

    /** Each decoder keeps its vectors and an index; the solver holds five matrices. */
    @Override
    public Memory memory(Hyperparameters chosen) {
        long rank = chosen.get("rank");
        return Memory.inTables(
                (1L + chosen.get("index")) * (rank + chosen.get("arcs-rank") + chosen.get("recent-rank"))
                        + chosen.get("arcs-rank"),
                0,
                5 * rank + 4);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        boolean indexed = chosen.get("index") > 0;
        addBands("links", out.table(ofLinks(chosen)), indexed, out);
        if (chosen.get("arcs-rank") > 0) {
            addBands("arcs", out.table(ofArcs(chosen)), indexed, out);
        }
        if (chosen.get("recent-rank") > 0) {
            Table recent = out.table(ofRecentLinks(chosen));
            out.product("recent", Role.AFFINITY, signedLeft(recent), recent.rows("right"));
            if (indexed) {
                out.proposeProduct("recent", signedLeft(recent), recent.rows("right"));
            }
        }
    }

    /** The inner product of one of these rows with a row of the right factor approximates A's entry. */
    private static IntFunction<float[]> signedLeft(Table table) {
        StoredMatrix left = table.rows(table.has("left") ? "left" : "right");
        float[] values = table.dense("values").values();
        return node -> {
            float[] row = left.row(node);
            for (int k = 0; k < row.length; k++) {
                row[k] *= Math.signum(values[k]);
            }
            return row;
        };
    }

    static void addBands(String name, Table table, boolean indexed, Extraction out) {
        IntFunction<float[]> left = signedLeft(table);
        StoredMatrix right = table.rows("right");
        float[] values = table.dense("values").values();
        int first = out.column(name, Role.AFFINITY);
        out.column(name + "-smooth", Role.AFFINITY);
        Stream.of("-negative", "-cosine", "-unsigned-cosine", "-target-length")
                .forEach(part -> out.column(name + part, Role.PLAIN));
        for (int end : BAND_ENDS) {
            out.column(name + "-positive-" + end, Role.DECODER_TERM);
            out.column(name + "-negative-" + end, Role.DECODER_TERM);
        }
        out.reader((source, targets, rows) -> {
            float[] own = left.apply(source.node());
            double length = Math.sqrt(Kernels.ACTIVE.dot(own, 0, own, 0, own.length));
            Matrix others = right.select(targets);
            for (int i = 0; i < targets.length; i++) {
                describe(own, length, others, i, values, rows.values(), i * rows.columns() + first);
            }
        });
        if (indexed) {
            out.proposeProduct(name, left, right);
        }
    }

    private static void describe(
            float[] source, double sourceLength, Matrix targets, int target, float[] values, float[] row, int at) {
        float positive = 0;
        float negative = 0;
        float smooth = 0;
        int k = 0;
        int bandAt = at + 6;
        for (int end : BAND_ENDS) {
            float band = 0;
            float negativeBand = 0;
            for (int last = Math.min(end, values.length); k < last; k++) {
                float term = source[k] * targets.get(target, k);
                band += term;
                negativeBand += term * (Float.floatToRawIntBits(values[k]) >>> 31);
                smooth += term * values[k] * values[k];
            }
            row[bandAt++] = band - negativeBand;
            row[bandAt++] = negativeBand;
            positive += band - negativeBand;
            negative += negativeBand;
        }
        double targetLength = Math.sqrt(targets.dot(target, targets, target));
        double lengths = 1e-9 + sourceLength * targetLength;
        row[at] = positive + negative;
        row[at + 1] = smooth;
        row[at + 2] = negative;
        row[at + 3] = (float) ((positive + negative) / lengths);
        row[at + 4] = (float) ((positive - negative) / lengths);
        row[at + 5] = (float) targetLength;
    }

    /** Factors whose vectors are scaled already, so that of the values only the signs remain to be applied. */
    private static Factors factorise(
            Graph graph, boolean byDirection, IntToDoubleFunction strength, int rank, Job job) {
        Adjacency out = byDirection ? graph.successors() : graph.neighbours();
        Adjacency in = byDirection ? graph.predecessors() : graph.neighbours();
        double[] outScale = scales(out, strength);
        double[] inScale = scales(in, strength);
        SparseMatrix matrix =
                out.toMatrix((u, v, link) -> strength.applyAsDouble(link) / (outScale[u] * inScale[v]), job);
        IntToLongFunction keys = graph.nodes()::key;
        Factors factors = byDirection
                ? singular(matrix, rank, keys, job)
                : graph.twoSided()
                        ? twoSided(matrix, graph.nodes().sourceCount(), rank, keys, job)
                        : symmetric(matrix, rank, keys, job);
        double[] roots = Arrays.stream(factors.values())
                .map(value -> Math.sqrt(Math.abs(value)))
                .toArray();
        Matrix right = scaled(factors.right(), inScale, roots);
        return new Factors(byDirection ? scaled(factors.left(), outScale, roots) : right, factors.values(), right);
    }

    private static Matrix scaled(Matrix vectors, double[] rows, double[] columns) {
        return Matrix.of(rows.length, columns.length, (u, k) -> vectors.get(u, k) * rows[u] * columns[k]);
    }

    /** √(d + τ) for each node. */
    static double[] scales(Adjacency around, IntToDoubleFunction strength) {
        double[] degrees = new double[around.nodeCount()];
        Arrays.setAll(
                degrees,
                node -> LinkStrengths.at(around, node, strength).map(Math::abs).sum());
        double mean = Math.max(1, Arrays.stream(degrees).sum() / degrees.length);
        return Arrays.stream(degrees).map(degree -> Math.sqrt(degree + mean)).toArray();
    }

    /** A matrix as left diag(values) rightᵀ. */
    private record Factors(Matrix left, double[] values, Matrix right) {}

    private static Factors symmetric(SparseMatrix matrix, int rank, IntToLongFunction keys, Job job) {
        LeadingEigenvectors leading = LeadingEigenvectors.of(matrix, rank, keys, job);
        return new Factors(leading.vectors(), leading.values(), leading.vectors());
    }

    private static Factors singular(SparseMatrix matrix, int rank, IntToLongFunction keys, Job job) {
        LeadingEigenvectors leading = LeadingEigenvectors.ofGram(matrix, rank, keys, job);
        double[] values = Arrays.stream(leading.values())
                .map(square -> Math.sqrt(Math.abs(square)))
                .toArray();
        Matrix stretched = matrix.transpose().times(leading.vectors(), job);
        Matrix right =
                Matrix.of(stretched.rows(), rank, (v, k) -> values[k] > 1e-6 ? stretched.get(v, k) / values[k] : 0);
        return new Factors(leading.vectors(), values, right);
    }

    /** Eigenvalues come in pairs ±σ here, and each pair gives one term, so only the block between the sides is solved. */
    private static Factors twoSided(SparseMatrix matrix, int sourceCount, int rank, IntToLongFunction keys, Job job) {
        Factors block = singular(matrix.select(IntStream.range(0, sourceCount).toArray()), rank, keys, job);
        System.arraycopy(block.left().values(), 0, block.right().values(), 0, sourceCount * rank);
        return new Factors(block.right(), block.values(), block.right());
    }
}
