package dev.ritz.io;

import dev.ritz.graph.Components;
import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.MergeCounts;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.graph.TinyWeights;
import dev.ritz.graph.Triples;
import dev.ritz.io.text.Phrases;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.storage.FloatArray;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What was read and how, as plain data.
 *
 * @param links distinct pairs without loops; ordered pairs if the graph is directed
 * @param types how many links each type has, a link and its mirror counting for the first of their types
 * @param sides null for a graph with one side
 * @param isolated the nodes without links
 * @param times in the file's unit, or for dates in seconds since 1970
 */
public record GraphSummary(
        String format,
        int nodes,
        int links,
        boolean directed,
        Map<String, Long> types,
        @Nullable Sides sides,
        Map<String, String> columns,
        List<String> unusedColumns,
        MergeCounts merging,
        int components,
        int largestComponent,
        int isolated,
        Degrees degrees,
        @Nullable Range weights,
        @Nullable Range times,
        int features,
        List<Reading.NodeColumn> nodeColumns) {

    public record Sides(int sources, int targets) {}

    /** Numbers of neighbours, whatever the direction. */
    public record Degrees(int min, double median, double mean, int max) {}

    public record Range(double min, double max) {
        private static @Nullable Range of(DoubleStream values) {
            DoubleSummaryStatistics all = values.summaryStatistics();
            return all.getCount() == 0 ? null : new Range(all.getMin(), all.getMax());
        }

        private String inWords() {
            return plain(min) + " to " + plain(max);
        }
    }

    public static GraphSummary of(Reading reading) {
        Graph graph = reading.network().graph();
        int count = graph.nodeCount();
        int[] degrees = IntStream.range(0, count).map(graph::degree).sorted().toArray();
        Components components = Components.of(graph);
        LinkValues values = graph.values();
        SparseMatrix features = reading.network().features();
        int sources = graph.nodes().sourceCount();
        return new GraphSummary(
                reading.format(),
                count,
                graph.linkCount(),
                graph.directed(),
                typesOf(reading.network()),
                graph.twoSided() ? new Sides(sources, count - sources) : null,
                reading.usedColumns(),
                reading.unusedColumns(),
                reading.counts(),
                components.count(),
                components.size(components.largest()),
                (int) Arrays.stream(degrees).filter(degree -> degree == 0).count(),
                new Degrees(
                        degrees[0],
                        (degrees[(count - 1) / 2] + degrees[count / 2]) / 2.0,
                        2.0 * graph.undirected().linkCount() / count,
                        degrees[count - 1]),
                weightRange(values.weights()),
                Range.of(DoubleStream.concat(values.firstTimes().stream(), values.lastTimes().stream())),
                features == null ? 0 : features.columns(),
                reading.nodeColumns());
    }

    private static Map<String, Long> typesOf(Network network) {
        Triples triples = network.triples();
        return triples == null
                ? Map.of()
                : IntStream.range(0, triples.size())
                        .mapToObj(link -> network.typeName(triples.type(link)))
                        .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
    }

    /** By way of the shortest decimal, so that a weight of 0.1 is not shown as 0.10000000149. */
    private static @Nullable Range weightRange(FloatArray weights) {
        Range exact = Range.of(weights.stream());
        return exact == null
                ? null
                : new Range(TinyWeights.toDouble((float) exact.min), TinyWeights.toDouble((float) exact.max));
    }

    /** The same for a person to read, line by line. */
    public Map<String, String> inWords() {
        Map<String, String> lines = new LinkedHashMap<>();
        lines.put("format", format);
        lines.put(
                "columns used",
                columns.entrySet().stream()
                        .map(column -> column.getKey() + ": " + column.getValue())
                        .collect(Collectors.joining(", ")));
        lines.put("columns unused", String.join(", ", unusedColumns));
        lines.put(
                "nodes",
                Phrases.number(nodes) + (isolated > 0 ? " (" + Phrases.number(isolated) + " without links)" : ""));
        lines.put("links", Phrases.number(links) + (directed ? " directed" : ""));
        lines.put(
                "sides",
                sides != null
                        ? Phrases.count(sides.sources, "source") + " and " + Phrases.count(sides.targets, "target")
                        : "one");
        lines.put("records", Phrases.number(merging.records()));
        lines.put("repeats merged", Phrases.number(merging.repeats()));
        lines.put("loops dropped", Phrases.number(merging.loops()));
        lines.put("below --min-weight", merging.light() > 0 ? Phrases.number(merging.light()) : "");
        lines.put("dislikes", merging.dislikes() > 0 ? Phrases.number(merging.dislikes()) : "");
        lines.put("known non-links", merging.nonLinks() > 0 ? Phrases.number(merging.nonLinks()) : "");
        lines.put("weights", weights == null ? "" : weights.inWords());
        lines.put("times", times == null ? "" : times.inWords());
        lines.put(
                "components",
                Phrases.number(components)
                        + (components > 1 ? ", the largest with " + Phrases.count(largestComponent, "node") : ""));
        lines.put(
                "degrees",
                String.format(
                        Locale.ROOT,
                        "%,d to %,d, median %s, mean %.1f",
                        degrees.min,
                        degrees.max,
                        plain(degrees.median),
                        degrees.mean));
        types.forEach((type, count) -> lines.put("type " + type, Phrases.count(count, "link")));
        lines.put("features", features > 0 ? Phrases.number(features) : "");
        for (Reading.NodeColumn column : nodeColumns) {
            String kind = sides == null ? "node" : column.side() == Side.SOURCE ? "source" : "target";
            lines.put(kind + " column " + column.name(), column.became());
        }
        lines.values().removeIf(String::isEmpty);
        return lines;
    }

    private static String plain(double value) {
        BigDecimal rounded = new BigDecimal(value, new MathContext(15)).stripTrailingZeros();
        return rounded.scale() > 0 ? rounded.toString() : rounded.toPlainString();
    }
}
