package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Side;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.sampling.Holdout;
import dev.ritz.support.Job;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Asks rankers about a sample of one side's nodes, on a graph that lacks some links, and looks for those links. */
final class Trial {
    /** Bounds the cost of a trial, whatever the size of the graph. */
    static final int MOST_SOURCES = 2_000;

    /** Deep enough that most lists hold a top 10 of pairs that were not kept back. */
    private static final int DEPTH = 3 * HeldOut.TOP;

    private static final int OVERALL_LENGTH = 1_000;

    private final Graph visible;
    private final Graph hidden;
    private final IntPredicate present;
    private final SourceSample sample;
    private final Job job;

    Trial(Graph whole, Holdout holdout, Side side, long seed, Job job) {
        this.job = job;
        Graph rest = holdout.visible().graph();
        visible = rest;
        hidden = new GraphBuilder(whole.nodes(), whole.directed())
                .addAll(holdout.hidden())
                .build();
        // Where nodes are known by their links alone, one whose links are all missing would not be known at all.
        boolean listsLoneNodes = IntStream.range(0, whole.nodeCount()).anyMatch(node -> whole.degree(node) == 0);
        present = node -> listsLoneNodes || rest.degree(node) > 0;
        int[] nodes = whole.nodes().on(side).filter(present).toArray();
        sample = SourceSample.draw(rest, nodes, MOST_SOURCES, seed);
    }

    /** Both rankers must have been built on the visible graph. */
    Trust run(Ranker model, Ranker baseline, boolean scoresAreLogOdds) {
        Ranking[] lists = listsOf(model);
        HeldOut.Found found = found(model, lists);
        HeldOut.Found beside = baseline.equals(model) ? found : found(baseline, listsOf(baseline));
        List<Outcome> outcomes = outcomes(lists);
        boolean timed = visible.values().timed();
        double kept = hidden.linkCount() / Math.max(1.0, hidden.linkCount() + visible.linkCount());
        HitRate rate = HitRate.of(outcomes, kept, timed);
        return new Trust(
                CalibrationFit.of(outcomes, rate, scoresAreLogOdds),
                new HeldOut(
                        hidden.linkCount(), timed, lists.length, sample.partial(), rate.missingShare(), found, beside));
    }

    private Ranking[] listsOf(Ranker ranker) {
        return Overall.heads(
                "Checking on kept-back links",
                sample.nodes(),
                DEPTH,
                (node, count) -> ranker.top(node, count, present),
                job);
    }

    private HeldOut.Found found(Ranker ranker, Ranking[] lists) {
        double wanted = 0;
        double hits = 0;
        for (int i = 0; i < lists.length; i++) {
            int source = sample.nodes()[i];
            wanted += sample.weights()[i]
                    * Arrays.stream(hidden.successors().of(source))
                            .filter(present)
                            .count();
            hits += sample.weights()[i]
                    * Arrays.stream(lists[i].targets())
                            .limit(HeldOut.TOP)
                            .filter(target -> hidden.hasLink(source, target))
                            .count();
        }
        Overall merged =
                new Overall(visible, sample.nodes(), lists, DEPTH, (node, count) -> ranker.top(node, count, present));
        IntArrayList ranks = new IntArrayList();
        int length = 0;
        while (length < OVERALL_LENGTH && merged.hasNext()) {
            Overall.Scored pair = merged.next();
            length++;
            if (hidden.hasLink(pair.node(), pair.partner())) {
                ranks.add(length);
            }
        }
        return new HeldOut.Found(wanted == 0 ? 0 : hits / wanted, length, ranks.toIntArray());
    }

    /**
     * The suggestions that stand for a top 10 on the whole graph. There a random kept-back link is a link again and
     * takes no place in the list, so here it takes none either.
     */
    private List<Outcome> outcomes(Ranking[] lists) {
        List<Outcome> outcomes = new ArrayList<>();
        for (int i = 0; i < lists.length; i++) {
            int places = 0;
            for (int at = 0; at < lists[i].size() && places < HeldOut.TOP; at++) {
                boolean hit = hidden.hasLink(sample.nodes()[i], lists[i].targets()[at]);
                outcomes.add(new Outcome(lists[i].scores()[at], hit, sample.weights()[i]));
                places += hit && !visible.values().timed() ? 0 : 1;
            }
        }
        return outcomes;
    }
}
