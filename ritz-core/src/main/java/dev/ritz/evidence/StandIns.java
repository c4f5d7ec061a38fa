package dev.ritz.evidence;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.sampling.View;
import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tables know nothing of a node that an overlay has added, or has given its first links. For what is read from them, a few
 * nodes that they know stand in for it: its neighbours, or with two sides the nodes whose links are most like its own.
 */
final class StandIns {
    private static final int MOST = 3;

    /** The links that a search for them may follow. */
    private static final int BUDGET = 2_000;

    private final Graph before;
    private final Adjacency around;
    private final boolean described;
    private final Map<Integer, int[]> found = new ConcurrentHashMap<>();

    StandIns(View before, Graph after) {
        this.before = before.graph();
        described = before.nodeFeatures() != null;
        around = after.neighbours();
    }

    private boolean isKnown(int node) {
        return node < before.nodeCount() && (described || before.degree(node) > 0 || around.degree(node) == 0);
    }

    /** The best first: the node itself if it is known. There may be none. */
    int[] of(int node) {
        return isKnown(node) ? new int[] {node} : found.computeIfAbsent(node, this::search);
    }

    /** -1 if there is none. */
    int first(int node) {
        return isKnown(node) ? node : Arrays.stream(of(node)).findFirst().orElse(-1);
    }

    /** A node with few links says most of those that it is linked to. */
    private int[] search(int node) {
        int[] rarest = around.first(node, BUDGET)
                .boxed()
                .sorted(Comparator.comparingInt(around::degree))
                .mapToInt(other -> other)
                .toArray();
        if (!before.twoSided()) {
            return Arrays.stream(rarest).filter(this::isKnown).limit(MOST).toArray();
        }
        Int2IntLinkedOpenHashMap shared = new Int2IntLinkedOpenHashMap();
        int left = BUDGET;
        for (int via : rarest) {
            around.first(via, Math.max(0, left)).forEach(peer -> shared.addTo(peer, 1));
            left -= around.degree(via);
        }
        BestNodes best = new BestNodes(MOST, this::isKnown);
        shared.int2IntEntrySet()
                .forEach(peer -> best.offer(
                        peer.getIntKey(), (float) (peer.getIntValue() / Math.sqrt(around.degree(peer.getIntKey())))));
        return best.nodes();
    }
}
