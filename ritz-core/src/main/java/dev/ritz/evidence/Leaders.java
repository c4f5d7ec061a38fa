package dev.ritz.evidence;

import dev.ritz.kernel.Table;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The nodes that have most of a trait, best first. */
record Leaders(int[] nodes, float[] values) {
    /** Enough that most sources have no link to many of them. */
    private static final int COUNT = 256;

    Leaders(Table table) {
        this(table.ints("nodes").toArray(), table.floats("values").toArray());
    }

    static Table tableOf(IntToDoubleFunction trait, IntStream among) {
        BestNodes best = new BestNodes(COUNT, node -> true);
        among.forEach(node -> best.offer(node, (float) trait.applyAsDouble(node)));
        int[] nodes = best.nodes();
        return Table.EMPTY
                .with("nodes", IntArray.wrap(nodes))
                .with("values", FloatArray.of(nodes.length, i -> trait.applyAsDouble(nodes[i])));
    }

    void offerTo(BestNodes best) {
        for (int i = 0; i < nodes.length; i++) {
            best.offer(nodes[i], values[i]);
        }
    }
}
