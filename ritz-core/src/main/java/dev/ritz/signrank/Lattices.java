package dev.ritz.signrank;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;

/** Grids, whose sign rank is far below their matrix rank. */
public final class Lattices {
    private Lattices() {}

    /** A grid with {@code side} nodes along each axis. A node's digits in base {@code side} are its coordinates. */
    public static Graph grid(int side, int axes) {
        int count = (int) Math.pow(side, axes);
        GraphBuilder grid = new GraphBuilder(Nodes.numbered(count), false);
        for (int node = 0; node < count; node++) {
            for (int step = 1; step < count; step *= side) {
                if (node / step % side < side - 1) {
                    grid.add(node, node + step);
                }
            }
        }
        return grid.build();
    }
}
