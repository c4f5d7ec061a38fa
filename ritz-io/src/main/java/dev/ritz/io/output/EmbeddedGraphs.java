package dev.ritz.io.output;

import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.io.GraphCollections.Member;
import dev.ritz.io.array.Npy;
import dev.ritz.signrank.Embedder;
import dev.ritz.signrank.Embedding;
import dev.ritz.signrank.RealRankBound;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Embeddings under the names of their graphs and nodes, as a document, as rows and as an array. */
public final class EmbeddedGraphs {
    /** Shorter names first, which puts whole numbers in their own order. */
    private static final Comparator<String> NAME_ORDER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private final List<Named> graphs;
    private final int width;

    /** The results are those of the members, in their order. */
    public EmbeddedGraphs(List<Member> members, List<Embedder.Result> results) {
        graphs = IntStream.range(0, members.size())
                .mapToObj(i -> new Named(
                        members.get(i).name(), members.get(i).network().names(), results.get(i)))
                .toList();
        width = graphs.stream()
                .mapToInt(graph -> graph.embedding().dimension())
                .max()
                .orElse(0);
    }

    /** Everything, for JSON. */
    public List<Map<String, Object>> document() {
        return graphs.stream().map(Named::document).toList();
    }

    /** A row for each graph. */
    public Rows summary() {
        return new Rows(
                List.of(
                        "graph",
                        "nodes",
                        "dimension",
                        "latentDimension",
                        "wrongPairs",
                        "realRankAtLeast",
                        "corollaryBound"),
                graphs.stream().map(Named::summary).toList());
    }

    /** A row for each node, with its graph's diagonal. Cells beyond a graph's dimension are empty. */
    public Rows vectors() {
        boolean twoSided =
                graphs.stream().anyMatch(graph -> graph.names().nodes().twoSided());
        List<String> columns = new ArrayList<>(twoSided ? List.of("graph", "side", "node") : List.of("graph", "node"));
        Stream.of("z", "c").forEach(letter -> IntStream.rangeClosed(1, width).forEach(k -> columns.add(letter + k)));
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Named graph : graphs) {
            for (int node : graph.nodes()) {
                List<@Nullable Object> row = new ArrayList<>();
                row.add(graph.name());
                if (twoSided) {
                    row.add(graph.names().nodes().side(node).word());
                }
                row.add(graph.names().name(node));
                addPadded(row, graph.embedding().vector(node));
                addPadded(row, graph.embedding().diagonal());
                rows.add(row);
            }
        }
        return new Rows(columns, rows);
    }

    private void addPadded(List<@Nullable Object> row, double[] numbers) {
        for (int k = 0; k < width; k++) {
            row.add(k < numbers.length ? Double.valueOf(numbers[k]) : null);
        }
    }

    /** The numbers of {@link #vectors()} as a {@code .npy} array of shape (2, nodes, dimension), padded with zeros. */
    public void writeArray(OutputStream out) throws IOException {
        Stream<double[]> vectors =
                graphs.stream().flatMap(graph -> Arrays.stream(graph.nodes()).mapToObj(graph.embedding()::vector));
        Stream<double[]> diagonals = graphs.stream()
                .flatMap(graph -> Arrays.stream(graph.nodes())
                        .mapToObj(node -> graph.embedding().diagonal()));
        double[] values = Stream.concat(vectors, diagonals)
                .flatMapToDouble(row -> Arrays.stream(Arrays.copyOf(row, width)))
                .toArray();
        Npy.write(values, new int[] {2, values.length / (2 * width), width}, out);
    }

    private record Named(String name, NodeNames names, Embedder.Result result) {
        Embedding embedding() {
            return result.fit().embedding();
        }

        int[] nodes() {
            return inOrder(IntStream.range(0, names.nodes().count())).toArray();
        }

        private IntStream inOrder(IntStream nodes) {
            return nodes.boxed()
                    .sorted(Comparator.comparing(names.nodes()::side).thenComparing(names::name, NAME_ORDER))
                    .mapToInt(Integer::intValue);
        }

        List<@Nullable Object> summary() {
            return Rows.row(
                    name,
                    names.nodes().count(),
                    embedding().dimension(),
                    result.fit().latentDimension(),
                    result.fit().wrongPairs(),
                    result.bound().atLeast(),
                    result.bound().corollaryBound());
        }

        Map<String, Object> document() {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("graph", name);
            fields.put("dimension", embedding().dimension());
            fields.put("latentDimension", result.fit().latentDimension());
            fields.put("wrongPairs", result.fit().wrongPairs());
            fields.put("realRankAtLeast", result.bound().atLeast());
            fields.put("witness", witness(result.bound()));
            fields.put("corollaryBound", result.bound().corollaryBound());
            fields.put("diagonal", embedding().diagonal());
            fields.put("vectors", vectorsOn(Side.SOURCE));
            if (names.nodes().twoSided()) {
                fields.put("targetVectors", vectorsOn(Side.TARGET));
            }
            return fields;
        }

        private Map<String, double[]> vectorsOn(Side side) {
            Map<String, double[]> vectors = new LinkedHashMap<>();
            on(side, nodes())
                    .forEach(node -> vectors.put(names.name(node), embedding().vector(node)));
            return vectors;
        }

        /** Each side has its own names, so they are listed apart. A star's centre is on the side without leaves. */
        private Map<String, Object> witness(RealRankBound bound) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("kind", bound.provedByStar() ? "star" : "independentSet");
            if (bound.provedByStar()) {
                fields.put("centre", names.name(bound.centre()));
            }
            int[] nodes = inOrder(Arrays.stream(bound.provedByStar() ? bound.leaves() : bound.independentSet()))
                    .toArray();
            fields.put("nodes", on(Side.SOURCE, nodes).mapToObj(names::name).toList());
            if (names.nodes().twoSided()) {
                fields.put(
                        "targetNodes",
                        on(Side.TARGET, nodes).mapToObj(names::name).toList());
            }
            return fields;
        }

        private IntStream on(Side side, int[] nodes) {
            return Arrays.stream(nodes).filter(node -> names.nodes().side(node) == side);
        }
    }
}
