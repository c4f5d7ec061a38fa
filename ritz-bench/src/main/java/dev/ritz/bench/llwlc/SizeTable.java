package dev.ritz.bench.llwlc;

import dev.ritz.bench.Markdown;
import dev.ritz.evaluate.Sample;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.subgraph.Subgraphs;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Table 5: the sizes of the graphs, and of the whole subgraphs around their links. */
record SizeTable(Experiments experiments, List<PaperSet> sets, Markdown out) {
    /** A graph with more links is measured on an evenly spaced sample of at most this many. */
    private static final int MOST_LINKS = 50_000;

    void print() {
        out.begin(
                "Table 5, sizes: mean ± sd over links (published).",
                "",
                sets.stream().map(PaperSet::toString));
        row("Nodes", graph -> String.valueOf(graph.nodeCount()), "2708", "3327", "18717", "235868");
        row("Links", graph -> String.valueOf(graph.linkCount()), "5278", "4676", "44327", "1285465");
        row(
                "Mean degree",
                graph -> String.format(Locale.ROOT, "%.2f", 2.0 * graph.linkCount() / graph.nodeCount()),
                "3.9",
                "2.74",
                "4.5",
                "5.45");
        row("Nodes within 1 hop", graph -> spread(graph, 1, Subgraph::size), "12 ± 15", "8 ± 8", "12 ± 17", "99 ± 251");
        row(
                "Nodes within 2 hops",
                graph -> spread(graph, 2, Subgraph::size),
                "127 ± 131",
                "58 ± 92",
                "260 ± 432",
                "115 ± 571");
        row("Links within 2 hops", graph -> spread(graph, 2, Subgraph::linkCount));
    }

    private void row(String title, Function<Graph, String> measure, String... published) {
        out.row(
                title,
                sets.stream()
                        .map(set -> (experiments.has(set)
                                        ? measure.apply(experiments.network(set).graph())
                                        : Markdown.NOT_RUN)
                                + set.published(List.of(published))));
    }

    private static String spread(Graph graph, int hops, ToIntFunction<Subgraph> measure) {
        int step = graph.linkCount() / MOST_LINKS + 1;
        Sample sizes = sizes(graph, graph.links().filter(link -> link % step == 0), hops, measure);
        return String.format(Locale.ROOT, "%.0f ± %.0f", sizes.mean(), sizes.sd());
    }

    static Sample sizes(Graph graph, Pairs pairs, int hops, ToIntFunction<Subgraph> measure) {
        Subgraphs subgraphs = Subgraphs.whole(graph, hops);
        return new Sample(IntStream.range(0, pairs.size())
                .mapToObj(i -> (double) measure.applyAsInt(subgraphs.around(pairs.source(i), pairs.target(i))))
                .toList());
    }
}
