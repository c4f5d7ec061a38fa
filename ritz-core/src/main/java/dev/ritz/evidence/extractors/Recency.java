package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.storage.DoubleArray;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;

/**
 * How lately each end was active, and walks along recent links. A link's age is the share of all links that are newer,
 * so the unit of time does not matter, and its recency over a span is exp(-age / span).
 */
final class Recency extends StrengthWalks {
    /** Each is four or five times the last, so that together they cover a burst and a long habit. */
    private static final double[] ACTIVITY_SPANS = {0.004, 0.02, 0.1, 0.4};
    /** Direction doubles the features, so it gets one span, between the two middle ones. */
    private static final double DIRECTED_SPAN = 0.05;

    Recency() {
        super("recency", Feature.Group.TIMES);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.graph().timed();
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables(8, 16, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Graph graph = out.graph();
        Adjacency around = graph.neighbours();
        Graph merged = graph.undirected();
        DoubleArray known = out.keptDoubles("ages", () -> ages(merged));
        DoubleArray knownFirst =
                out.keptDoubles("first", () -> LinkStrengths.shareAbove(known.size(), merged.values()::firstTime));
        IntToDoubleFunction age = link -> link < known.size() ? known.get(link) : ageOfLater(merged, link);
        out.trait(
                "since-last", node -> LinkStrengths.at(around, node, age).min().orElse(1));
        out.trait(
                "since-first",
                node -> LinkStrengths.at(
                                around,
                                node,
                                link -> link < known.size() ? knownFirst.get(link) : age.applyAsDouble(link))
                        .max()
                        .orElse(0));
        List<IntToDoubleFunction> recency = Arrays.stream(ACTIVITY_SPANS)
                .mapToObj(span -> following("links", span, merged, () -> known, out))
                .toList();
        for (int i = 0; i < ACTIVITY_SPANS.length; i++) {
            IntToDoubleFunction own = recency.get(i);
            out.proposeTrait(
                    "activity-" + i, node -> LinkStrengths.at(around, node, own).sum());
        }
        addWalks("recent", recency.get(2), chosen, out).propose("recent-3");
        addWalks("latest", recency.get(1), chosen, out).report("latest-3");
        if (graph.directed()) {
            IntToDoubleFunction arcs = following("arcs", DIRECTED_SPAN, graph, () -> ages(graph), out);
            out.trait(
                    "out",
                    node -> LinkStrengths.at(graph.successors(), node, arcs).sum());
            out.proposeTrait(
                    "in",
                    node -> LinkStrengths.at(graph.predecessors(), node, arcs).sum());
            out.walk(LinkStrengths.step("reverse", graph.predecessors(), arcs, out), chosen.get("budget"))
                    .report("reverse");
        }
    }

    /** Each link's recency, also of those that an overlay has added. The others do not age until the tables are refreshed. */
    private static IntToDoubleFunction following(
            String name, double span, Graph graph, Supplier<DoubleArray> ages, Extraction out) {
        DoubleArray known = out.keptDoubles(name + "-" + Math.round(1 / span), () -> over(span, ages.get()));
        int first = graph.values().appended().from();
        return link -> link < first ? known.get(link) : Activity.decay(ageOfLater(graph, link), span);
    }

    /** Links are taken to arrive in the order of their times. */
    private static double ageOfLater(Graph graph, int link) {
        return (graph.values().appended().end() - link - 0.5) / graph.linkCount();
    }

    static DoubleArray ages(Graph graph) {
        return LinkStrengths.shareAbove(graph.linkCount(), graph.values()::lastTime);
    }

    /** Each link's recency. */
    static DoubleArray over(double span, DoubleArray ages) {
        return DoubleArray.of(ages.size(), link -> StrictMath.exp(-ages.get(link) / span));
    }
}
