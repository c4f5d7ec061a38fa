package dev.ritz.evaluate;

import dev.ritz.evaluate.Curves.Point;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.model.Ranking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The {@link Curves} of ranked lists: a point for each length, averaged over the nodes as the metrics are. */
final class ListCurves {
    private ListCurves() {}

    /** Takes each source's list of at most {@code length} targets, and the degree bands' recall at {@code cutoff}. */
    static Curves of(Graph visible, Adjacency wanted, int[] sources, Ranking[] lists, int length, int cutoff) {
        Point[] roc = new Point[length];
        Point[] precisionRecall = new Point[length];
        List<Point> byDegree = new ArrayList<>();
        List<Logistic.Case> cases = new ArrayList<>();
        BitSet inFirstHalf = new BitSet();
        double weight = 1.0 / Arrays.stream(lists).mapToLong(Ranking::size).sum();
        for (int i = 0; i < sources.length; i++) {
            int source = sources[i];
            double hidden = wanted.degree(source);
            double nonLinks = Math.max(1, partners(visible, source) - hidden);
            int hits = 0;
            for (int k = 1; k <= length; k++) {
                if (k <= lists[i].size()) {
                    boolean hit = wanted.contains(source, lists[i].targets()[k - 1]);
                    hits += hit ? 1 : 0;
                    inFirstHalf.set(cases.size(), i % 2 == 0);
                    cases.add(new Logistic.Case(lists[i].scores()[k - 1], hit, weight));
                }
                add(roc, Point.of(k, (Math.min(k, lists[i].size()) - hits) / nonLinks, hits / hidden));
                add(precisionRecall, Point.of(k, hits / hidden, (double) hits / k));
                if (k == cutoff) {
                    int band = Curves.band(visible.degree(source));
                    byDegree.add(Point.of(band, band, hits / hidden));
                }
            }
        }
        return new Curves(
                true,
                List.of(roc),
                List.of(precisionRecall),
                Logistic.fittedReliability(cases, inFirstHalf::get),
                true,
                Curves.binned(byDegree.stream()));
    }

    private static void add(Point[] byLength, Point point) {
        Point before = byLength[point.bin() - 1];
        byLength[point.bin() - 1] = before == null ? point : before.plus(point);
    }

    /** How many nodes could be suggested to a source. */
    private static int partners(Graph graph, int source) {
        Nodes nodes = graph.nodes();
        return nodes.partnersEnd(source)
                - nodes.partnersStart(source)
                - (graph.twoSided() ? 0 : 1)
                - graph.successors().degree(source);
    }
}
