package dev.ritz.retrieval;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.CandidateSource;
import dev.ritz.evidence.Depth;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.TypeStatistics;
import dev.ritz.sampling.View;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Takes the best few targets from every candidate source, and popular nodes if those are too few. */
public final class CandidateRetrieval {
    /** With no more possible partners than retrieval would return on a larger graph, every one is a candidate. */
    private static final int SMALL = 400;

    /** A place p counts 1 / (this + p), as in reciprocal rank fusion (Cormack, Clarke and Büttcher, 2009). */
    private static final double FUSION_OFFSET = 30;

    private final Graph graph;
    private final boolean repeats;
    private final @Nullable TypeStatistics types;
    private final List<CandidateSource> candidateSources;
    private final PopularNodes popular;

    /**
     * A source's candidates.
     *
     * @param places for each, its best place in any candidate source, from 0; the depth for one that none proposed
     */
    public record Candidates(int[] targets, int[] places) {}

    public CandidateRetrieval(View view, List<CandidateSource> candidateSources) {
        this(view, candidateSources, new PopularNodes(view.graph()));
    }

    private CandidateRetrieval(View view, List<CandidateSource> candidateSources, PopularNodes popular) {
        graph = view.graph();
        repeats = view.repeats();
        types = view.triples() == null ? null : view.typed().statistics();
        this.candidateSources = candidateSources;
        this.popular = popular;
    }

    /** For this view after some changes, with its candidate sources there. */
    public CandidateRetrieval after(View changed, List<CandidateSource> sources) {
        return new CandidateRetrieval(changed, sources, popular.after(changed.graph()));
    }

    /** At least as many candidates as one source is to give, or all that exist. */
    public Candidates retrieve(PairFeatures.Source from, Depth size) {
        int depth = size.ofEach();
        int source = from.node();
        IntPredicate eligible = types == null
                ? repeats ? node -> graph.nodes().canLink(source, node) : graph.newPartnersOf(source)
                : node -> types.couldAdd(source, from.relation(), node);
        int expected = (int) Math.min(graph.nodeCount(), (long) depth * candidateSources.size() / 2);
        Int2IntLinkedOpenHashMap places = new Int2IntLinkedOpenHashMap(expected);
        Int2DoubleOpenHashMap fused = new Int2DoubleOpenHashMap(expected);
        for (CandidateSource candidates : candidateSources) {
            BestNodes best = new BestNodes(depth, eligible);
            candidates.propose(from, best);
            int[] found = best.nodes();
            for (int place = 0; place < found.length; place++) {
                places.mergeInt(found[place], place, Math::min);
                fused.addTo(found[place], 1 / (FUSION_OFFSET + place));
            }
        }
        IntLinkedOpenHashSet targets =
                places.size() <= size.inAll() ? new IntLinkedOpenHashSet(places.keySet()) : best(fused, size.inAll());
        int partners = graph.nodes().partnersEnd(source) - graph.nodes().partnersStart(source);
        popular.fill(source, eligible, targets, partners <= SMALL ? Math.max(partners, depth) : depth);
        int[] all = targets.toIntArray();
        return new Candidates(
                all,
                Arrays.stream(all).map(node -> places.getOrDefault(node, depth)).toArray());
    }

    private static IntLinkedOpenHashSet best(Int2DoubleOpenHashMap scores, int count) {
        BestNodes best = new BestNodes(count, node -> true);
        scores.int2DoubleEntrySet().fastForEach(node -> best.offer(node.getIntKey(), (float) node.getDoubleValue()));
        return new IntLinkedOpenHashSet(best.nodes());
    }
}
