package dev.ritz.suggest;

import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.sampling.Hiding;
import dev.ritz.sampling.Holdout;
import dev.ritz.support.Job;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Asks rankers about a sample of one side's nodes, on a graph that lacks some links, and looks for those links. */
final class HeldOutEvaluation {
    /** Bounds the cost of an evaluation, whatever the size of the graph. */
    static final int MOST_SOURCES = 2_000;

    /** Deep enough that most lists hold a top 10 of pairs that were not held out. */
    private static final int DEPTH = 3 * HeldOut.TOP;

    /** The longest overall list whose precision is reported; a model file keeps the ranks of its hits. */
    private static final int OVERALL_LENGTH = 1_000;
    /** Their top 10s give 4,000 scores to match, at a fifth of the cost of the evaluation. */
    private static final int DRIFT_SOURCES = 400;

    /** Where a top 10 drawn at random would hold over half of the links, a list that would hold a fifth is reported. */
    private static final double MOST_CHANCE = 0.5;

    private static final double FAIR_CHANCE = 0.2;

    private final Network network;
    private final Hiding hiding;
    private final boolean repeats;
    private final Graph visible;
    private final Graph hidden;
    private final Negatives negatives;
    private final IntPredicate present;

    /** Whether all the held-out links are looked for. On another graph, those that the model was trained on are not. */
    private final boolean complete;

    private final SourceSample sample;
    private final Job job;

    HeldOutEvaluation(
            Network network, Holdout holdout, Hiding hiding, boolean complete, Side side, long seed, Job job) {
        this.complete = complete;
        this.hiding = hiding;
        repeats = holdout.visible().repeats();
        this.network = network;
        Graph whole = network.graph();
        this.job = job;
        Graph rest = holdout.visible().graph();
        visible = rest;
        negatives = holdout.visible().negatives();
        hidden = new GraphBuilder(whole.nodes(), whole.directed())
                .addAll(holdout.hidden())
                .build();
        // Where nodes are known by their links alone, one whose links are all missing would not be known at all. A file
        // that lists such nodes has about as many as hiding makes, and not just a stray one.
        boolean listsLoneNodes =
                hiding == Hiding.NODES || (hiding != Hiding.MOMENTS && 5 * loneNodes(whole) > loneNodes(rest));
        present = holdout.unknown().negate().and(node -> listsLoneNodes || rest.degree(node) > 0);
        int[] nodes =
                whole.nodes().on(side).filter(present.and(holdout.asked())).toArray();
        sample = SourceSample.draw(rest, nodes, MOST_SOURCES, seed);
    }

    private static long loneNodes(Graph graph) {
        return IntStream.range(0, graph.nodeCount())
                .filter(node -> graph.degree(node) == 0)
                .count();
    }

    /** Both rankers must have been built on the visible graph. The result holds on to neither. */
    Result run(Ranker model, Ranker baseline) {
        Ranking[] lists = listsOf(model);
        int top = reportedTop();
        HeldOut.Found found = found(model, lists, top);
        HeldOut.Found beside = baseline.equals(model) ? found : found(baseline, listsOf(baseline), top);
        return new Result(
                lists,
                new HeldOut(
                        hidden.linkCount(),
                        hiding,
                        repeats,
                        lists.length,
                        sample.partial(),
                        top,
                        chance(top),
                        found,
                        beside));
    }

    /** Only the lists of a model, for a period whose recall is not reported. */
    List<Outcome> outcomesOf(Ranker model) {
        return outcomes(listsOf(model), Drift.NONE);
    }

    /** What the evaluation found. */
    final class Result {
        private final Ranking[] lists;
        private final HeldOut heldOut;

        private Result(Ranking[] lists, HeldOut heldOut) {
            this.lists = lists;
            this.heldOut = heldOut;
        }

        HeldOut heldOut() {
            return heldOut;
        }

        List<Outcome> outcomes() {
            return HeldOutEvaluation.this.outcomes(lists, Drift.NONE);
        }

        /** The suggestions, with the scores that the same model's ranker of the whole graph would give them. */
        List<Outcome> outcomes(Ranker onWhole) {
            return HeldOutEvaluation.this.outcomes(lists, drift(lists, onWhole));
        }
    }

    private int reportedTop() {
        return chance(HeldOut.TOP) <= MOST_CHANCE
                ? HeldOut.TOP
                : IntStream.range(1, HeldOut.TOP)
                        .filter(top -> chance(top) <= FAIR_CHANCE)
                        .max()
                        .orElse(1);
    }

    /** The recall of lists that are drawn at random. */
    private double chance(int top) {
        Nodes nodes = visible.nodes();
        return recall(i -> {
            int source = sample.nodes()[i];
            int open = nodes.partnersEnd(source)
                    - nodes.partnersStart(source)
                    - (nodes.twoSided() ? 0 : 1)
                    - (repeats ? 0 : visible.successors().degree(source));
            return wanted(source) * Math.min(1, top / Math.max(1.0, open));
        });
    }

    /** The share of the held-out links that are found, given how many are for each node of the sample. */
    private double recall(IntToDoubleFunction found) {
        double wanted = 0;
        double hits = 0;
        for (int i = 0; i < sample.nodes().length; i++) {
            wanted += sample.weights()[i] * wanted(sample.nodes()[i]);
            hits += sample.weights()[i] * found.applyAsDouble(i);
        }
        return wanted == 0 ? 0 : hits / wanted;
    }

    private double recall(Ranking[] lists, int top) {
        return recall(i -> (double) Arrays.stream(lists[i].targets())
                .limit(top)
                .filter(target -> hidden.hasLink(sample.nodes()[i], target))
                .count());
    }

    private double wanted(int source) {
        return (double)
                Arrays.stream(hidden.successors().of(source)).filter(present).count();
    }

    private Drift drift(Ranking[] lists, Ranker onWhole) {
        // Nodes are numbered in the order of their hashed keys, so the first are a fair sample.
        int[] nodes = Arrays.stream(sample.nodes()).limit(DRIFT_SOURCES).toArray();
        double[][] without = new double[nodes.length][];
        Arrays.setAll(
                without,
                i -> IntStream.range(0, lists[i].size())
                        .filter(at -> takesPlace(nodes[i], lists[i].targets()[at]))
                        .mapToDouble(at -> lists[i].scores()[at])
                        .toArray());
        return new Drift(without, Overall.heads("Calibrating", nodes, HeldOut.TOP, lists(onWhole), job));
    }

    /** A link of the whole graph that is not looked for is left out, as a known non-link is. */
    private Overall.Lists lists(Ranker ranker) {
        return (node, count) -> ranker.top(
                node,
                count,
                partner -> present.test(partner)
                        && !negatives.contains(node, PairFeatures.UNTYPED, partner)
                        && (looksAhead()
                                || hidden.hasLink(node, partner)
                                || !network.graph().hasLink(node, partner)));
    }

    private Ranking[] listsOf(Ranker ranker) {
        return Overall.heads("Checking on held-out links", sample.nodes(), DEPTH, lists(ranker), job);
    }

    private HeldOut.Found found(Ranker ranker, Ranking[] lists, int top) {
        Overall merged =
                new Overall(visible::canonical, sample.nodes(), lists, DEPTH, lists(ranker), (node, score) -> score);
        IntArrayList ranks = new IntArrayList();
        int length = 0;
        while (length < OVERALL_LENGTH && merged.hasNext()) {
            Overall.Scored pair = merged.next();
            length++;
            if (hidden.hasLink(pair.node(), pair.partner())) {
                ranks.add(length);
            }
        }
        return new HeldOut.Found(recall(lists, HeldOut.TOP), recall(lists, top), length, ranks.toIntArray());
    }

    /** The suggestions that stand for a top 10 on the whole graph, with the scores that they would have there. */
    private List<Outcome> outcomes(Ranking[] lists, Drift drift) {
        List<Outcome> outcomes = new ArrayList<>();
        for (int i = 0; i < lists.length; i++) {
            int source = sample.nodes()[i];
            int places = 0;
            for (int at = 0; at < lists[i].size() && places < HeldOut.TOP; at++) {
                int target = lists[i].targets()[at];
                outcomes.add(new Outcome(
                        visible.canonical(source, target),
                        drift.apply(lists[i].scores()[at]),
                        hidden.hasLink(source, target),
                        sample.weights()[i]));
                places += takesPlace(source, target) ? 1 : 0;
            }
        }
        return outcomes;
    }

    /** On the whole graph a random held-out link is a link again and takes no place in a list, so here it takes none. */
    private boolean takesPlace(int source, int target) {
        return hiding == Hiding.MOMENTS || repeats || hiding == Hiding.NODES || !hidden.hasLink(source, target);
    }

    private boolean looksAhead() {
        return complete && (hiding == Hiding.MOMENTS || repeats);
    }
}
