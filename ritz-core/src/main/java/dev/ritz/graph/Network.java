package dev.ritz.graph;

import dev.ritz.kernel.SparseMatrix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A graph as its owner knows it: with the names of its nodes and, if there are any, their labels and features. */
public final class Network {
    private final Graph graph;
    private final NodeNames names;
    private final List<String> labels;
    private final @Nullable SparseMatrix features;

    /**
     * Joins the parts, which share one numbering.
     *
     * @param labels a name to show for each node (empty for a node without one), or an empty list
     * @param features a row for each node, its columns ascending
     */
    public Network(Graph graph, NodeNames names, List<String> labels, @Nullable SparseMatrix features) {
        int count = names.nodes().count();
        if (graph.nodeCount() != count
                || (!labels.isEmpty() && labels.size() != count)
                || (features != null && features.rows() != count)) {
            throw new IllegalArgumentException("The graph, labels and features must all cover " + count + " nodes");
        }
        this.graph = graph;
        this.names = names;
        this.labels = List.copyOf(labels);
        this.features = features;
    }

    public Graph graph() {
        return graph;
    }

    public NodeNames names() {
        return names;
    }

    /** A name to show for each node, or an empty list. */
    public List<String> labels() {
        return labels;
    }

    public @Nullable SparseMatrix features() {
        return features;
    }
}
