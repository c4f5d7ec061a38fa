package dev.ritz.graph;

import dev.ritz.storage.IntArray;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The connected components of a graph, whatever the direction, numbered in the order of their first nodes.
 *
 * @param ofNodes each node's component
 */
public record Components(IntArray ofNodes, IntArray sizes) {
    public static Components of(Graph graph) {
        Adjacency around = graph.neighbours();
        int[] componentOf = new int[graph.nodeCount()];
        Arrays.fill(componentOf, -1);
        IntArray.Builder sizes = new IntArray.Builder(0);
        int[] queue = new int[graph.nodeCount()];
        for (int first = 0; first < componentOf.length; first++) {
            if (componentOf[first] >= 0) {
                continue;
            }
            int component = sizes.size();
            int size = 0;
            componentOf[first] = component;
            queue[size++] = first;
            for (int head = 0; head < size; head++) {
                Slice row = around.row(queue[head]);
                for (int at = 0; at < row.size(); at++) {
                    if (componentOf[row.node(at)] < 0) {
                        componentOf[row.node(at)] = component;
                        queue[size++] = row.node(at);
                    }
                }
            }
            sizes.add(size);
        }
        return new Components(IntArray.wrap(componentOf), sizes.build());
    }

    public int count() {
        return sizes.size();
    }

    public int of(int node) {
        return ofNodes.get(node);
    }

    public int size(int component) {
        return sizes.get(component);
    }

    /** The component with the most nodes; of equals, the first. */
    public int largest() {
        return IntStream.range(0, count())
                .reduce((a, b) -> size(b) > size(a) ? b : a)
                .orElseThrow();
    }
}
