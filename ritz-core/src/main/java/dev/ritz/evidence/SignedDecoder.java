package dev.ritz.evidence;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.Memo;
import dev.ritz.spectral.LeadingEigenvectors;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The terms of z_uᵀ C z_v (Lee, Zhang and Kondor, 2024), z being the leading eigenvectors, by magnitude, of (D + τ)^-½ A
 * (D + τ)^-½, with τ the mean degree. They are scaled so that with C = diag(λ) the sum approximates A's entry.
 *
 * <p>Single eigenvectors differ from view to view, so C is not learned for each: terms are summed in bands of rank and
 * by the sign of λ, and the model learns a weight for each band. With two sides or direction, z is a singular vector.
 */
final class SignedDecoder implements Clue, Clue.Lens {
    static final String NAME = "decoder";

    static final int MOST_RANK = 96;
    private static final int STRONG_RANK = 32;

    private static final int[] BAND_ENDS = {2, 4, 8, 16, 32, 48, 64, MOST_RANK};

    private final String name;
    private final float[] values;
    private final Matrix sources;
    private final Matrix targets;
    private final @Nullable VectorIndex index;

    /** The sum of products of a row of {@code sources} with one of {@code targets} is the approximation. */
    private SignedDecoder(String name, float[] values, Matrix sources, Matrix targets, @Nullable VectorIndex index) {
        this.name = name;
        this.values = values;
        this.sources = sources;
        this.targets = targets;
        this.index = index;
    }

    /** Decodes an undirected graph, or with {@code byDirection} the arcs of a directed one. */
    static SignedDecoder of(Graph graph, boolean byDirection, boolean proposing, Memo memo, Job job) {
        String key = byDirection ? "arcs-decoder" : "decoder";
        int rank = new Sizes(graph.nodeCount()).decoderRank();
        Lazy<Factors> once = new Lazy<>();
        Supplier<Factors> found = () -> once.get(() -> factorise(graph, byDirection, link -> 1, rank, job));
        float[] values =
                memo.dense(key + ".values", () -> rowOf(found.get().values())).values();
        Matrix right = memo.dense(key + ".right", () -> found.get().right());
        Matrix left = byDirection ? memo.dense(key + ".left", () -> found.get().left()) : right;
        return new SignedDecoder(
                byDirection ? NAME + " of arcs" : NAME,
                values,
                signed(left, values),
                right,
                proposing ? new VectorIndex(right, graph.nodes().sourceCount(), job) : null);
    }

    /** Left and right factors of a smaller decoder, of the undirected graph in which each link counts by its strength. */
    static List<Matrix> factorsOfStrong(String key, Graph graph, IntToDoubleFunction strength, Memo memo, Job job) {
        int rank = Math.min(STRONG_RANK, new Sizes(graph.nodeCount()).decoderRank());
        Lazy<Factors> once = new Lazy<>();
        Supplier<Factors> found = () -> once.get(() -> factorise(graph, false, strength, rank, job));
        float[] values =
                memo.dense(key + ".values", () -> rowOf(found.get().values())).values();
        Matrix right = memo.dense(key + ".right", () -> found.get().right());
        return List.of(signed(right, values), right);
    }

    private static Matrix signed(Matrix vectors, float[] values) {
        return Matrix.of(vectors.rows(), values.length, (u, k) -> vectors.get(u, k) * Math.signum(values[k]));
    }

    private static Matrix rowOf(double[] values) {
        return Matrix.of(1, values.length, (row, k) -> values[k]);
    }

    /** Factors whose vectors are scaled already, so that of the values only the signs remain to be applied. */
    private static Factors factorise(
            Graph graph, boolean byDirection, IntToDoubleFunction strength, int rank, Job job) {
        Adjacency out = byDirection ? graph.successors() : graph.neighbours();
        Adjacency in = byDirection ? graph.predecessors() : graph.neighbours();
        double[] outScale = scales(out, strength);
        double[] inScale = scales(in, strength);
        SparseMatrix matrix = out.toMatrix((u, v, link) -> strength.applyAsDouble(link) / (outScale[u] * inScale[v]));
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

    private static double[] scales(Adjacency around, IntToDoubleFunction strength) {
        double[] degrees = new double[around.nodeCount()];
        Arrays.setAll(
                degrees,
                node -> IntStream.range(around.start(node), around.end(node))
                        .mapToDouble(at -> strength.applyAsDouble(around.link(at)))
                        .sum());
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

    @Override
    public List<Column> columns() {
        List<Column> columns = new ArrayList<>();
        for (int end : BAND_ENDS) {
            columns.add(new Column(name + ", positive band to " + end, Column.Kind.DECODER_TERM));
            columns.add(new Column(name + ", negative band to " + end, Column.Kind.DECODER_TERM));
        }
        columns.add(Column.affinity(name));
        columns.add(Column.affinity(name + ", smooth"));
        columns.add(Column.plain(name + ", negative part"));
        columns.add(Column.plain(name + ", cosine"));
        columns.add(Column.plain(name + ", cosine without signs"));
        columns.add(Column.plain(name + ", target's length"));
        return columns;
    }

    @Override
    public Lens lens() {
        return this;
    }

    @Override
    public void describe(int source, int target, Row row) {
        float[] u = sources.values();
        float[] v = targets.values();
        int rank = values.length;
        float positive = 0;
        float negative = 0;
        float smooth = 0;
        int k = 0;
        for (int end : BAND_ENDS) {
            float band = 0;
            float negativeBand = 0;
            for (int last = Math.min(end, rank); k < last; k++) {
                float term = u[source * rank + k] * v[target * rank + k];
                band += term;
                negativeBand += term * (Float.floatToRawIntBits(values[k]) >>> 31);
                smooth += term * values[k] * values[k];
            }
            row.add(band - negativeBand);
            row.add(negativeBand);
            positive += band - negativeBand;
            negative += negativeBand;
        }
        double targetLength = Math.sqrt(targets.dot(target, targets, target));
        double lengths = 1e-9 + Math.sqrt(sources.dot(source, sources, source)) * targetLength;
        row.add(positive + negative);
        row.add(smooth);
        row.add(negative);
        row.add((positive + negative) / lengths);
        row.add((positive - negative) / lengths);
        row.add(targetLength);
    }

    @Override
    public List<Channel> channels(int source) {
        return index == null ? List.of() : List.of(index.near(sources, source));
    }
}
