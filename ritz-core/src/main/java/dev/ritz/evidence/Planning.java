package dev.ritz.evidence;

import dev.ritz.columns.ColumnSelection;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Negatives;
import dev.ritz.sampling.Cliques;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.View;
import java.util.Set;

/**
 * What a new plan is chosen from.
 *
 * @param graph the training graph
 * @param grouped whether its links come in groups, be those given or expanded to pairs
 * @param repeats whether a link that it has may be suggested again
 * @param duration from its first time to its last, or 0
 * @param triples how many typed links it has, or 0
 * @param negatives the kinds of them that it has
 * @param columns those of the node table that its links depend on
 * @param large whether its tables are saved and read in place, and a question about it is to take less time
 * @param suggesting whether a source's many candidates will be asked about, rather than single pairs
 * @param newcomers whether those sources have no links
 */
public record Planning(
        GraphSize graph,
        boolean twoSided,
        boolean grouped,
        boolean repeats,
        double duration,
        int triples,
        Set<Negatives.Kind> negatives,
        ColumnSelection columns,
        boolean large,
        boolean suggesting,
        boolean newcomers,
        long seed) {
    /** For a graph that is not large. */
    public static Planning of(View view, boolean suggesting, long seed) {
        return of(view, /* large= */ false, suggesting, seed);
    }

    public static Planning of(View view, boolean large, boolean suggesting, long seed) {
        Graph graph = view.graph();
        // Without times, the cliques of a user's graph have been looked for already, in order to hide them.
        boolean grouped = !graph.groups().isEmpty()
                || (graph.values().timed() && Cliques.cover(graph).isPresent());
        ColumnSelection columns = ColumnSelection.of(graph, view.nodeFeatures());
        return new Planning(
                GraphSize.of(view),
                graph.twoSided(),
                grouped,
                view.repeats(),
                graph.values().firstTimes().stream().min().stream()
                        .map(first -> graph.latestTime() - first)
                        .sum(),
                view.triples() == null ? 0 : view.typed().size(),
                view.negatives().byKind().keySet(),
                columns,
                large,
                suggesting,
                false,
                seed);
    }

    public Planning forNewcomers() {
        return new Planning(
                graph, twoSided, false, false, duration, triples, negatives, columns, large, true, true, seed);
    }

    /** Links that one step of a walk may follow: more when it serves hundreds of candidates than when it serves one. */
    public int walkBudget() {
        if (hasManyNodes()) {
            return twoSided || duration > 0 ? 4_000 : 1_500;
        }
        return suggesting ? 10_000 : 5_000;
    }

    /** The same for the walks that lose most by a small budget. */
    public int mainWalkBudget() {
        return hasManyNodes() && suggesting ? 6_000 : walkBudget();
    }

    /** Whether it has so many lists to make that each is given less work. The sizes were chosen on validation links. */
    public boolean hasManyNodes() {
        return large && graph.nodes() >= 1 << 16 && triples == 0;
    }

    /** Each node's share of a total, within bounds, so that what is kept for a node shrinks as the graph grows. */
    public int shareOf(int total, int least, int most) {
        return Math.max(least, Math.min(most, total / Math.max(1, graph.nodes())));
    }
}
