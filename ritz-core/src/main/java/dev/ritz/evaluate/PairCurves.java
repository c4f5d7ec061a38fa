package dev.ritz.evaluate;

import dev.ritz.evaluate.Curves.Point;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.metrics.PairScores;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The {@link Curves} of scored pairs, in which every link is compared with all the non-links. */
final class PairCurves {
    private static final int STEPS = 100;

    private final double[] scores;
    private final int links;
    private final int nonLinks;
    /** How many links and non-links score at least as high as each threshold, from above all down. */
    private final IntArrayList linksAbove = IntArrayList.of(0);

    private final IntArrayList nonLinksAbove = IntArrayList.of(0);

    private PairCurves(double[] scores, int links) {
        this.scores = scores;
        this.links = links;
        nonLinks = scores.length - links;
        int[] order = Orders.descending(scores);
        int found = 0;
        for (int at = 0; at < order.length; at++) {
            found += order[at] < links ? 1 : 0;
            if (at + 1 == order.length || scores[order[at + 1]] != scores[order[at]]) {
                linksAbove.add(found);
                nonLinksAbove.add(at + 1 - found);
            }
        }
    }

    /** Takes the scores of the links, and after them those of the non-links. */
    static Curves of(double[] scores, Pairs links, Graph visible, boolean logOdds) {
        PairCurves curves = new PairCurves(scores, links.size());
        return new Curves(
                false,
                curves.roc(),
                curves.precisionRecall(),
                curves.calibration(logOdds),
                !logOdds,
                curves.byDegree(links, visible));
    }

    /** At rates that are closer together near 0, where a ranking is decided. Ties make a straight piece. */
    private List<Point> roc() {
        List<Point> points = new ArrayList<>();
        int at = 0;
        for (int step = 0; step <= STEPS; step++) {
            double rate = StrictMath.pow((double) step / STEPS, 3);
            double passed = rate * nonLinks;
            while (at + 1 < nonLinksAbove.size() && nonLinksAbove.getInt(at + 1) <= passed) {
                at++;
            }
            double found = linksAbove.getInt(at);
            if (at + 1 < nonLinksAbove.size()) {
                found += (linksAbove.getInt(at + 1) - found)
                        * (passed - nonLinksAbove.getInt(at))
                        / (nonLinksAbove.getInt(at + 1) - nonLinksAbove.getInt(at));
            }
            points.add(Point.of(step, rate, found / links));
        }
        return points;
    }

    /** At the first threshold that reaches each recall, as average precision counts. */
    private List<Point> precisionRecall() {
        List<Point> points = new ArrayList<>();
        int at = 0;
        for (int step = 1; step <= STEPS; step++) {
            while ((long) linksAbove.getInt(at) * STEPS < (long) step * links) {
                at++;
            }
            double found = linksAbove.getInt(at);
            points.add(Point.of(step, (double) step / STEPS, found / (found + nonLinksAbove.getInt(at))));
        }
        return points;
    }

    /** A model's log-odds are at even priors, so the links weigh as much in all as the non-links. */
    private List<Point> calibration(boolean logOdds) {
        List<Logistic.Case> cases = IntStream.range(0, scores.length)
                .filter(i -> Double.isFinite(scores[i]))
                .mapToObj(i -> new Logistic.Case(scores[i], i < links, 0.5 / (i < links ? links : nonLinks)))
                .toList();
        return logOdds ? Logistic.reliability(cases) : Logistic.fittedReliability(cases, i -> i % 2 == 0);
    }

    private List<Point> byDegree(Pairs pairs, Graph visible) {
        Map<Integer, List<Integer>> bands = IntStream.range(0, links)
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> Curves.band(Math.min(visible.degree(pairs.source(i)), visible.degree(pairs.target(i))))));
        double[] others = Arrays.stream(scores, links, scores.length).sorted().toArray();
        return Curves.binned(bands.entrySet().stream().map(band -> {
            double[] own = band.getValue().stream().mapToDouble(i -> scores[i]).toArray();
            return new Point(band.getKey(), band.getKey(), new PairScores(own, others).auc(), own.length, own.length);
        }));
    }
}
