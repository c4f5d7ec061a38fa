package dev.ritz.model.heuristic;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Slice;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.model.Scorer;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The heuristic for repeats: a node's own partners from the latest back, and then the nodes that anyone was linked to last.
 * Without times, the heaviest come first.
 */
public record LatestPartners(Settings settings) implements Heuristic {
    public static LatestPartners defaults() {
        return new LatestPartners(Settings.SEEDED);
    }

    @Override
    public String name() {
        return "recency";
    }

    @Override
    public String summary() {
        return "repeats: a node's latest partners, and then anyone's";
    }

    @Override
    public Trainer with(Settings changed) {
        return new LatestPartners(changed);
    }

    @Override
    public boolean suggestsRepeats() {
        return true;
    }

    @Override
    public boolean followsChanges() {
        return true;
    }

    @Override
    public Optional<Message> objection(View view) {
        return view.graph().values().timed() || !view.graph().groups().isEmpty()
                ? Optional.empty()
                : Optional.of(
                        Message.of(
                                "recency suggests repeats, so it needs times or groups; see {time-column} and {member-column}."));
    }

    @Override
    public Scorer scorer(Weights weights, View view, Job job) {
        return new Latest(view.graph());
    }

    @Override
    public Ranker ranker(Weights weights, View view, Job job) {
        return new Latest(view.graph());
    }

    /** {@code order} has the nodes as they were prepared, the latest first. */
    private record Latest(Graph graph, int[] order) implements Ranker, Scorer {
        /** The other nodes that come first for a source. */
        private static final int CANDIDATES = 200;

        Latest(Graph graph) {
            this(
                    graph,
                    Orders.descending(IntStream.range(0, graph.nodeCount())
                            .mapToDouble(node -> latest(graph, node))
                            .toArray()));
        }

        private static double value(Graph graph, int link) {
            return graph.values().timed()
                    ? graph.values().lastTime(link)
                    : graph.values().weight(link);
        }

        private static double latest(Graph graph, int node) {
            Slice row = graph.predecessors().row(node);
            return IntStream.range(0, row.size())
                    .mapToDouble(i -> value(graph, row.link(i)))
                    .max()
                    .orElse(Double.NEGATIVE_INFINITY);
        }

        @Override
        public Latest after(View changed) {
            return new Latest(changed.graph(), order);
        }

        private IntStream partners(int source) {
            Slice row = graph.successors().row(source);
            return Arrays.stream(Orders.descending(IntStream.range(0, row.size())
                            .mapToDouble(i -> value(graph, row.link(i)))
                            .toArray()))
                    .map(row::node);
        }

        /** A partner scores 1 over its place among the source's, and any other node 0. */
        @Override
        public Ranking top(int source, int count, IntPredicate allowed) {
            Ranking.Builder ranking = new Ranking.Builder(count, allowed);
            int[] own = partners(source).toArray();
            ranking.addTier(
                    own,
                    IntStream.range(0, own.length)
                            .mapToDouble(place -> 1.0 / (1 + place))
                            .toArray());
            int[] others = IntStream.concat(
                            IntStream.concat(Arrays.stream(graph.latelyLinked()), Arrays.stream(order)),
                            graph.nodes().added())
                    .filter(node ->
                            graph.nodes().canLink(source, node) && !graph.hasLink(source, node) && allowed.test(node))
                    .distinct()
                    .limit(count)
                    .toArray();
            ranking.addTier(others, new double[others.length]);
            return ranking.build();
        }

        @Override
        public int[] candidates(int source) {
            return top(source, graph.degree(source) + CANDIDATES, node -> true).targets();
        }

        @Override
        public double[] score(Pairs pairs) {
            return IntStream.range(0, pairs.size())
                    .mapToDouble(i -> graph.hasLink(pairs.source(i), pairs.target(i))
                            ? 1.0
                                    / (1
                                            + partners(pairs.source(i))
                                                    .takeWhile(node -> node != pairs.target(i))
                                                    .count())
                            : 0)
                    .toArray();
        }
    }
}
