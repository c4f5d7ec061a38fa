package dev.ritz.signrank;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Kernels;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Graphs of real sign rank 2 and 3 as points that turn with x (Lee, Zhang and Kondor, 2024). In Theorem 1 a node with
 * frequency k is at (cos kx, sin kx); in Theorem 2 one with k and k′ is at (cos kx sin k′x, cos kx cos k′x, sin kx).
 *
 * @param frequencies for each node, {k} or {k, k′}
 */
public record TrigonometricForm(double[][] frequencies) {
    /** Some graphs need exact right angles, whose cosines come out near 1e-16 on either side of zero. */
    private static final double RIGHT_ANGLE = 1e-12;

    public TrigonometricForm {
        int count = frequencies.length == 0 ? 0 : frequencies[0].length;
        if (count < 1 || count > 2 || Arrays.stream(frequencies).anyMatch(own -> own.length != count)) {
            throw new IllegalArgumentException("Every node needs one frequency, or every node two");
        }
    }

    /** The frequencies of Lemma 1, square roots of the first primes, for a rank of 2 or 3. */
    public static TrigonometricForm ofPrimes(int nodes, int rank) {
        int each = rank - 1;
        double[] roots = IntStream.iterate(2, n -> n + 1)
                .filter(n -> IntStream.rangeClosed(2, (int) Math.sqrt(n)).noneMatch(factor -> n % factor == 0))
                .limit((long) nodes * each)
                .mapToDouble(Math::sqrt)
                .toArray();
        return new TrigonometricForm(IntStream.range(0, nodes)
                .mapToObj(node -> Arrays.copyOfRange(roots, node * each, (node + 1) * each))
                .toArray(double[][]::new));
    }

    /**
     * The frequencies that give, at x, the graph of a plain embedding in 2 or 3 dimensions. They are the angles of its
     * vectors over x, since lengths change no sign.
     */
    public static TrigonometricForm of(Embedding embedding, double x) {
        int rank = embedding.dimension();
        if (x == 0
                || rank < 2
                || rank > 3
                || Arrays.stream(embedding.diagonal()).anyMatch(entry -> entry != 1)) {
            throw new IllegalArgumentException("This needs plain inner products in 2 or 3 dimensions, and x ≠ 0");
        }
        return new TrigonometricForm(IntStream.range(0, embedding.nodeCount())
                .mapToObj(node -> Arrays.stream(angles(embedding.vector(node)))
                        .map(angle -> angle / x)
                        .toArray())
                .toArray(double[][]::new));
    }

    private static double[] angles(double[] z) {
        if (Arrays.stream(z).allMatch(entry -> entry == 0)) {
            throw new IllegalArgumentException(
                    "A vector of zeros has no angle, which is why the graph must be connected");
        }
        return z.length == 2
                ? new double[] {StrictMath.atan2(z[1], z[0])}
                : new double[] {StrictMath.atan2(z[2], StrictMath.hypot(z[0], z[1])), StrictMath.atan2(z[0], z[1])};
    }

    /** A node's unit vector. */
    public double[] vector(int node, double x) {
        double[] k = frequencies[node];
        double cos = StrictMath.cos(k[0] * x);
        double sin = StrictMath.sin(k[0] * x);
        return k.length == 1
                ? new double[] {cos, sin}
                : new double[] {cos * StrictMath.sin(k[1] * x), cos * StrictMath.cos(k[1] * x), sin};
    }

    /** Links the nodes that are less than a right angle apart. */
    public Graph graph(double x) {
        double[][] z = IntStream.range(0, frequencies.length)
                .mapToObj(node -> vector(node, x))
                .toArray(double[][]::new);
        GraphBuilder graph = new GraphBuilder(Nodes.numbered(z.length), false);
        for (int u = 0; u < z.length; u++) {
            for (int v = 0; v < u; v++) {
                if (Kernels.ACTIVE.dot(z[u], 0, z[v], 0, z[u].length) > RIGHT_ANGLE) {
                    graph.add(u, v);
                }
            }
        }
        return graph.build();
    }
}
