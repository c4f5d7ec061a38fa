package dev.ritz.sampling;

import dev.ritz.graph.Graph;

/** What goes missing from a graph, and so what is hidden from it to learn and to test. */
public enum Hiding {
    /** Single links, at random. */
    LINKS,
    /** The latest links, in whole moments. */
    MOMENTS,
    /** Whole groups, at random. */
    GROUPS,
    /** Whole cliques, at random, in a graph whose groups were expanded to pairs before it was read. */
    CLIQUES,
    /** All the links of some nodes, which stand for newcomers. */
    NODES;

    public static Hiding of(Graph graph) {
        return of(View.of(graph));
    }

    public static Hiding of(View view) {
        Graph graph = view.graph();
        if (Moments.of(view).canCut()) {
            return MOMENTS;
        }
        return graph.groups().isEmpty() ? LINKS : graph.groups().inferred() ? CLIQUES : GROUPS;
    }
}
