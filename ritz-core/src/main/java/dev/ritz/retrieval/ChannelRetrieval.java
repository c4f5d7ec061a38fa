package dev.ritz.retrieval;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.Channel;
import dev.ritz.evidence.Evidence;
import dev.ritz.graph.Graph;
import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.Arrays;

/** Takes the best few targets from every channel of the evidence, and popular nodes if those are too few. */
public final class ChannelRetrieval {
    /** Targets from each channel before any widening. */
    public static final int DEPTH = 50;

    /** With no more possible partners than this, every one is a candidate. */
    private static final int SMALL = 400;

    private final Graph graph;
    private final PopularNodes popular;

    /**
     * A source's candidates.
     *
     * @param places for each, its best place in any channel, from 0; the depth for one that no channel proposed
     */
    public record Candidates(int[] targets, int[] places) {}

    public ChannelRetrieval(Graph graph) {
        this.graph = graph;
        popular = new PopularNodes(graph);
    }

    /** At least {@code depth} candidates, or all that exist. */
    public Candidates retrieve(Evidence.Outlook outlook, int depth) {
        int source = outlook.source();
        Int2IntLinkedOpenHashMap places = new Int2IntLinkedOpenHashMap();
        for (Channel channel : outlook.channels()) {
            BestNodes best = new BestNodes(depth, node -> graph.couldAdd(source, node));
            channel.propose(best);
            int[] found = best.nodes();
            for (int place = 0; place < found.length; place++) {
                places.mergeInt(found[place], place, Math::min);
            }
        }
        IntLinkedOpenHashSet targets = new IntLinkedOpenHashSet(places.keySet());
        int partners = graph.nodes().partnersEnd(source) - graph.nodes().partnersStart(source);
        popular.fill(source, targets, partners <= SMALL ? partners : depth);
        int[] all = targets.toIntArray();
        return new Candidates(
                all,
                Arrays.stream(all).map(node -> places.getOrDefault(node, depth)).toArray());
    }
}
