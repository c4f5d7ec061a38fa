package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Groups;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.Moments;
import dev.ritz.sampling.View;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The past periods on which a model with times is calibrated, and the fit of its confidences to what came true in them. */
final class BacktestPeriods {
    /** Each is the last tenth of the graph up to its end, so that it brings a ninth more links. */
    private static final double SHARE = MissingShare.USUAL.share();

    private static final int MOST = 4;

    /** Each period takes tables of its own. */
    private static final int MOST_IF_LARGE = 2;

    /** An earlier period is tried only if the model keeps this share of the links to learn from, and the period has so many. */
    private static final double LEAST_PAST = 0.6;

    private static final int FEWEST_LINKS = 50;

    private static final int PARTS = 100;

    private final View whole;
    private final Moments moments;

    /** Where the periods end and start, as counts of links from the latest. */
    private final IntArrayList cuts = IntArrayList.of(0);

    BacktestPeriods(View whole, boolean large) {
        this.whole = whole;
        moments = Moments.of(whole);
        for (int end = 0; cuts.size() <= (large ? MOST_IF_LARGE : MOST); ) {
            int start = moments.cutAfter(end + Math.max(1, Math.round(SHARE * (moments.count() - end))));
            if (end > 0 && (start - end < FEWEST_LINKS || moments.count() - start < LEAST_PAST * moments.count())) {
                break;
            }
            cuts.add(start);
            end = start;
        }
    }

    int count() {
        return cuts.size() - 1;
    }

    /** The latest is the first. */
    Holdout holdOut(int period) {
        return whole.hideBetween(start(period), moments.startOf(cuts.getInt(period)))
                .with(whole.tables());
    }

    private double start(int period) {
        return moments.startOf(cuts.getInt(period + 1));
    }

    /** How many more links a period brought for each that there was. */
    private double growth(int period) {
        return (double) (cuts.getInt(period + 1) - cuts.getInt(period)) / (moments.count() - cuts.getInt(period + 1));
    }

    /** From the outcomes of the latest periods. Where a year brings a fifth of the links, there is never just a ninth more. */
    Reliability fit(List<List<Outcome>> byPeriod, HeldOut heldOut, boolean scoresAreLogOdds, boolean dates) {
        double growth = IntStream.range(0, byPeriod.size())
                .mapToDouble(this::growth)
                .average()
                .orElseThrow();
        Calibration curve = CalibrationFit.of(
                byPeriod.stream().flatMap(List::stream).toList(), new HitRate(growth, growth, true), scoresAreLogOdds);
        List<Backtest.Period> periods = IntStream.range(0, byPeriod.size())
                .mapToObj(period -> periodOf(period, byPeriod.get(period), curve))
                .toList();
        MissingShare missing = new MissingShare(growth / (1 + growth), MissingShare.Basis.ASSUMED);
        return new Reliability(
                        curve,
                        curve,
                        missing,
                        heldOut,
                        new Backtest(periods, chancesIn(byPeriod.get(0), curve), dates, Double.NaN))
                .withMissing(missing);
    }

    private static double[] chancesIn(List<Outcome> outcomes, Calibration curve) {
        double part = outcomes.stream().mapToDouble(Outcome::weight).sum() / PARTS;
        double[] sums = new double[PARTS];
        double[] weights = new double[PARTS];
        double below = 0;
        for (Outcome outcome : outcomes.stream()
                .sorted(Comparator.comparingDouble(Outcome::score))
                .toList()) {
            int at = (int) Math.min(PARTS - 1, below / part);
            sums[at] += outcome.weight() * curve.chanceOf(outcome.score());
            weights[at] += outcome.weight();
            below += outcome.weight();
        }
        return IntStream.range(0, PARTS)
                .filter(at -> weights[at] > 0)
                .mapToDouble(at -> sums[at] / weights[at])
                .toArray();
    }

    private Backtest.Period periodOf(int period, List<Outcome> outcomes, Calibration curve) {
        double present = moments.lastBefore(cuts.getInt(period + 1));
        double followed = moments.lastBefore(0) - present;
        double total = Math.max(
                Double.MIN_NORMAL,
                outcomes.stream().mapToDouble(Outcome::weight).sum());
        double[] within = new double[Backtest.SPANS];
        for (Outcome outcome : outcomes) {
            double wait = nextMeeting(Pairs.sourceOf(outcome.pair()), Pairs.targetOf(outcome.pair()), start(period))
                    - present;
            for (int span = 0; span < within.length && wait <= Backtest.Period.span(followed, span); span++) {
                within[span] += outcome.weight() / total;
            }
        }
        return new Backtest.Period(
                moments.lastBefore(cuts.getInt(period)) - present,
                followed,
                outcomes.stream()
                                .mapToDouble(outcome -> outcome.weight() * curve.chanceOf(outcome.score()))
                                .sum()
                        / total,
                outcomes.stream()
                                .filter(Outcome::hit)
                                .mapToDouble(Outcome::weight)
                                .sum()
                        / total,
                within,
                (int) outcomes.stream().filter(Outcome::hit).count());
    }

    /** Infinite if the two never meet from that time on. */
    private double nextMeeting(int source, int target, double from) {
        Graph graph = whole.graph();
        int link = graph.linkIndex(source, target);
        Groups groups = graph.groups();
        DoubleStream times = link < 0
                ? DoubleStream.empty()
                : whole.repeats() && groups.times().length > 0
                        ? groups.of(source)
                                .filter(group -> groups.contains(group, target))
                                .mapToDouble(group -> groups.times()[group])
                        : Arrays.stream(graph.values().eventTimes(link, Integer.MAX_VALUE));
        return times.filter(time -> time >= from).min().orElse(Double.POSITIVE_INFINITY);
    }
}
