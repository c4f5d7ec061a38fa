package dev.ritz.evidence;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Components;
import dev.ritz.graph.Graph;
import java.util.List;

/** What the two ends have in common: neighbours, and a component. */
final class Overlap implements Clue {
    /** Of a pair of hubs, an even sample of this many neighbours is looked up. */
    private static final int MOST_LOOKUPS = 2_000;

    private final Graph graph;
    private final Components components;

    Overlap(Graph graph, Components components) {
        this.graph = graph;
        this.components = components;
    }

    @Override
    public List<Column> columns() {
        return List.of(
                Column.plain("same component"),
                Column.plain("shared neighbours"),
                Column.affinity("Jaccard index"),
                Column.plain("share of the smaller neighbourhood"),
                Column.plain("resource allocation"),
                Column.plain("rarest shared neighbour"));
    }

    @Override
    public Lens lens() {
        Adjacency around = graph.neighbours();
        NodeVector near = new NodeVector(graph.nodeCount());
        return new Lens() {
            @Override
            public void focus(int source) {
                near.clear();
                for (int at = around.start(source);
                        at < around.end(source) && around.degree(source) <= MOST_LOOKUPS;
                        at++) {
                    near.add(around.node(at), 1);
                }
            }

            @Override
            public void describe(int source, int target, Row row) {
                int fewer = Math.min(around.degree(source), around.degree(target));
                // Marks make a lookup a single read, which beats a binary search unless the target is far larger.
                boolean marked = near.size() > 0 && around.degree(target) <= 8 * fewer;
                int scanned = marked || around.degree(target) == fewer ? target : source;
                int stride = marked ? 1 : 1 + fewer / MOST_LOOKUPS;
                double shared = 0;
                double allocation = 0;
                double rarest = 0;
                for (int at = around.start(scanned); at < around.end(scanned) && !graph.twoSided(); at += stride) {
                    int node = around.node(at);
                    if (marked ? near.get(node) > 0 : around.contains(source + target - scanned, node)) {
                        shared += stride;
                        allocation += (double) stride / around.degree(node);
                        rarest = Math.max(rarest, 1.0 / around.degree(node));
                    }
                }
                row.add(components.of(source) == components.of(target) ? 1 : 0);
                row.add(shared);
                row.add(shared / Math.max(1, around.degree(source) + around.degree(target) - shared));
                row.add(shared / Math.max(1, fewer));
                row.add(allocation);
                row.add(rarest);
            }
        };
    }
}
