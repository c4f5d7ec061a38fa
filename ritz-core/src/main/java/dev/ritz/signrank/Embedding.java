package dev.ritz.signrank;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A vector z for each node and a diagonal c, which link u and v if Σₖ cₖ z(u)ₖ z(v)ₖ is above 0. Immutable. */
public final class Embedding {
    private final double[][] vectors;
    private final double[] diagonal;

    /** Copies the arrays. */
    public Embedding(double[][] vectors, double[] diagonal) {
        if (Arrays.stream(vectors).anyMatch(vector -> vector.length != diagonal.length)) {
            throw new IllegalArgumentException("Every vector must have " + diagonal.length + " entries");
        }
        this.vectors = Arrays.stream(vectors).map(double[]::clone).toArray(double[][]::new);
        this.diagonal = diagonal.clone();
    }

    /** Takes each float as the short decimal that names it, so that the numbers which are checked print briefly. */
    static Embedding rounded(Matrix vectors, Matrix diagonal) {
        return new Embedding(
                IntStream.range(0, vectors.rows())
                        .mapToObj(node -> decimals(vectors, node))
                        .toArray(double[][]::new),
                decimals(diagonal, 0));
    }

    private static double[] decimals(Matrix matrix, int row) {
        return IntStream.range(0, matrix.columns())
                .mapToDouble(column -> Double.parseDouble(Float.toString(matrix.get(row, column))))
                .toArray();
    }

    public int nodeCount() {
        return vectors.length;
    }

    public int dimension() {
        return diagonal.length;
    }

    public double[] vector(int node) {
        return vectors[node].clone();
    }

    public double[] diagonal() {
        return diagonal.clone();
    }

    /** Whether the pair's score is above 0, in exact arithmetic on the numbers as they print. */
    public boolean links(int u, int v) {
        double score = 0;
        double size = 0;
        for (int k = 0; k < diagonal.length; k++) {
            double term = diagonal[k] * vectors[u][k] * vectors[v][k];
            score += term;
            size += Math.abs(term);
        }
        double rounding = (diagonal.length + 5) * Math.ulp(1.0) * size;
        return Math.abs(score) >= rounding ? score > 0 : exactScore(u, v).signum() > 0;
    }

    private BigDecimal exactScore(int u, int v) {
        return IntStream.range(0, diagonal.length)
                .mapToObj(k -> BigDecimal.valueOf(diagonal[k])
                        .multiply(BigDecimal.valueOf(vectors[u][k]))
                        .multiply(BigDecimal.valueOf(vectors[v][k])))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** On how many of all pairs of two nodes this and the graph disagree. Direction is ignored. */
    public long wrongPairs(Graph graph) {
        long wrong = 0;
        boolean[] linked = new boolean[nodeCount()];
        for (int u = 0; u < nodeCount(); u++) {
            Arrays.fill(linked, false);
            for (int v : graph.neighbours().of(u)) {
                linked[v] = true;
            }
            for (int v = 0; v < u; v++) {
                wrong += links(u, v) == linked[v] ? 0 : 1;
            }
        }
        return wrong;
    }

    /** These vectors at the given places among {@code count} nodes. The others get zeros, and so no links. */
    Embedding spread(int[] places, int count) {
        double[][] all = new double[count][dimension()];
        for (int i = 0; i < places.length; i++) {
            all[places[i]] = vectors[i];
        }
        return new Embedding(all, diagonal);
    }
}
