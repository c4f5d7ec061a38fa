package dev.ritz.model.plus;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.support.Hashing;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A few numbers near 0 that say what kind of graph some examples come from. Features are scaled within their graph, so
 * without these a pretrained network could not tell a sparse grid from a dense social network.
 */
final class GraphSummary {
    /** They take the place of so many features, each of which is two inputs. */
    static final List<String> IDS = List.of("graph/size", "graph/degrees", "graph/links", "graph/kind");

    private static final int SAMPLE = 500;

    private GraphSummary() {}

    static float[] of(Graph graph, List<Example> examples) {
        double nodes = Math.max(
                1,
                IntStream.range(0, graph.nodeCount())
                        .filter(node -> graph.degree(node) > 0)
                        .count());
        double degree = Math.max(1, 2.0 * graph.linkCount() / nodes);
        double squares = IntStream.range(0, graph.nodeCount())
                        .mapToDouble(graph::degree)
                        .map(d -> d * d)
                        .sum()
                / nodes;
        double links = examples.stream()
                .filter(Example::link)
                .mapToDouble(Example::weight)
                .sum();
        double others = examples.stream()
                .filter(one -> !one.link())
                .mapToDouble(one -> one.weight() / one.keptWith())
                .sum();
        return new float[] {
            standardLog(nodes, 400, 2),
            standardLog(degree / nodes, 0.02, 2),
            standardLog(degree, 8, 1),
            standardLog(squares / (degree * degree), 1.8, 0.7),
            standardLog(0.02 + clustering(graph), 0.2, 1),
            standardLog((links + 1) / (others + 1), 0.1, 2),
            graph.twoSided() ? 1 : 0,
            graph.values().timed() ? 1 : 0
        };
    }

    /** It is clipped, so that a graph beyond the corpus is taken like the nearest in it. */
    private static float standardLog(double value, double usual, double spread) {
        return (float) Math.max(-2, Math.min(2, StrictMath.log(value / usual) / spread));
    }

    /** How often two neighbours of a node are joined, among a sample of such wedges. */
    private static double clustering(Graph graph) {
        Adjacency around = graph.neighbours();
        int[] centres = IntStream.range(0, graph.nodeCount())
                .filter(node -> around.degree(node) > 1)
                .limit(SAMPLE)
                .toArray();
        return IntStream.range(0, centres.length == 0 ? 0 : 4 * SAMPLE)
                .mapToDouble(draw -> {
                    int centre = centres[draw % centres.length];
                    int degree = around.degree(centre);
                    int first = Math.floorMod(Hashing.of(draw, 1), degree);
                    int second = (first + 1 + Math.floorMod(Hashing.of(draw, 2), degree - 1)) % degree;
                    return around.contains(around.neighbour(centre, first), around.neighbour(centre, second)) ? 1 : 0;
                })
                .average()
                .orElse(0);
    }
}
