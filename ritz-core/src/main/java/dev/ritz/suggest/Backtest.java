package dev.ritz.suggest;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * How the lists of a model with times fared in some past periods. Each began where the model's view of the graph ended, and
 * lasted until there were about a ninth more links. One curve was fitted to them all, and this sets its level.
 *
 * @param periods the latest first
 * @param chances the confidences of the curve in those lists, as the means of equal parts of them in order
 * @param dates whether times are seconds since 1970
 * @param horizon the span that confidences are for; NaN for that of a period
 */
public record Backtest(List<Period> periods, double[] chances, boolean dates, double horizon) {
    public static final Backtest NONE = new Backtest(List.of(), new double[0], false, Double.NaN);

    /** Each period's hits are also counted within so many spans, each shorter than the last by {@link #STEP}. */
    static final int SPANS = 48;

    private static final double STEP = 1.25;

    /** Periods whose rates differ by more than this factor disagree. */
    private static final double AGREEMENT = 2;

    /** Bounds the search for a multiple of the hazard, and its inverse. */
    private static final double MOST_HAZARD = 1e4;

    /** What a period counts for, relative to the one after it. */
    private static final double DISCOUNT = 0.7;

    /** A period is taken to have had so many more hits, just as promised, since one busy node can make as many. */
    private static final double PRIOR_HITS = 10;

    /**
     * One period. Rates are shares of the top 10s of all the nodes that were known at its start.
     *
     * @param length its duration
     * @param followed how long the graph goes on after its start
     * @param within what came true within that time, and within each of the shorter {@link #SPANS}
     * @param hits how many suggestions came true in the period, among those that were sampled
     */
    public record Period(double length, double followed, double promised, double cameTrue, double[] within, int hits) {
        static double span(double followed, int index) {
            return followed / StrictMath.pow(STEP, index);
        }

        /** Linear between the spans that were counted. */
        double cameTrueWithin(double span) {
            int longer = (int) Math.max(0, Math.min(SPANS - 1, StrictMath.log(followed / span) / StrictMath.log(STEP)));
            double from = longer + 1 < SPANS ? span(followed, longer + 1) : 0;
            double before = longer + 1 < SPANS ? within[longer + 1] : 0;
            return before + (within[longer] - before) * Math.min(1, (span - from) / (span(followed, longer) - from));
        }

        /** What came true for each that was promised. */
        double ratio(double span) {
            double expected = hits == 0 ? 0 : hits * promised / cameTrue;
            double whole = hits == 0 ? 1 / AGREEMENT : (hits + PRIOR_HITS) / (expected + PRIOR_HITS);
            return Double.isNaN(span)
                    ? whole
                    : whole
                            * (hits == 0
                                    ? Math.min(1, span / length)
                                    : Math.max(
                                            cameTrueWithin(span) / cameTrue, Math.min(1, span / length) / (2 * hits)));
        }
    }

    /** For confidences within a span. */
    Backtest within(Horizon span) {
        if (periods.isEmpty()) {
            throw new BadInputException(
                    Message.of(
                            "This model has no backtest, which {horizon} needs. It takes untyped links with several times, and a model that this release has trained; ritz train takes an older one in place of a graph."));
        }
        return new Backtest(periods, chances, dates, span.span());
    }

    /** The horizon, as far as any period was followed. */
    private double tested() {
        return Math.min(
                horizon, periods.stream().mapToDouble(Period::followed).max().orElse(0));
    }

    private List<Period> telling() {
        return periods.stream()
                .filter(period -> Double.isNaN(horizon) || period.followed >= tested())
                .toList();
    }

    private DoubleSummaryStatistics ratios() {
        return telling().stream().mapToDouble(period -> period.ratio(tested())).summaryStatistics();
    }

    private boolean disagree() {
        return ratios().getMax() > AGREEMENT * ratios().getMin();
    }

    /** What the curve's hazard is multiplied by: the r at which the mean of 1 - (1 - p)^r has moved by the {@link #factor}. */
    double hazard() {
        if (chances.length == 0) {
            return 1;
        }
        double wanted = factor() * Arrays.stream(chances).sum();
        double r = 1;
        for (double step = MOST_HAZARD; step > 1.0001; step = Math.sqrt(step)) {
            double tried = r;
            r = Arrays.stream(chances)
                                    .map(p -> -StrictMath.expm1(tried * StrictMath.log1p(-p)))
                                    .sum()
                            < wanted
                    ? r * Math.sqrt(step)
                    : r / Math.sqrt(step);
        }
        return r;
    }

    /** What the mean confidence is multiplied by: the mean of the periods, or where they disagree at most their lower median. */
    private double factor() {
        double[] ratios =
                telling().stream().mapToDouble(period -> period.ratio(tested())).toArray();
        double sum = 0;
        double total = 0;
        for (int i = ratios.length - 1; i >= 0; i--) {
            sum = DISCOUNT * sum + ratios[i];
            total = DISCOUNT * total + 1;
        }
        Arrays.sort(ratios);
        return ratios.length == 0
                ? 1
                : disagree() ? Math.min(sum / total, ratios[(ratios.length - 1) / 2]) : sum / total;
    }

    /** How many times a confidence the chance was in the worst period, and in the best; 1 and 1 where they agree. */
    public List<Double> range() {
        return disagree() ? List.of(ratios().getMin() / factor(), ratios().getMax() / factor()) : List.of(1.0, 1.0);
    }

    /** The span that a confidence is for. Without a horizon, it is what a share of more links took in the latest period. */
    double span(double multiple) {
        return !Double.isNaN(horizon) ? horizon : periods.isEmpty() ? Double.NaN : multiple * periods.get(0).length;
    }

    /** The mean confidence of the periods' top 10s, as confidences are now given; NaN without periods. */
    public double promised() {
        return factor()
                * periods.stream().mapToDouble(Period::promised).average().orElse(Double.NaN);
    }

    /** The share of them that came true, in each period that was followed for long enough. */
    public List<Double> cameTrue() {
        return telling().stream()
                .map(period -> Double.isNaN(horizon) ? period.cameTrue : period.cameTrueWithin(tested()))
                .toList();
    }

    /** Nothing without periods. */
    String sentence() {
        if (periods.isEmpty()) {
            return "";
        }
        String shown = (telling().size() == 1
                        ? " In one past period"
                        : " In " + telling().size() + " past periods, the latest first,")
                + " such top 10s promised " + MissingShare.percent(promised()) + ", and " + percents(cameTrue())
                + " came true.";
        String range = disagree()
                ? String.format(
                        Locale.ROOT,
                        " The periods disagree, so confidences take the cautious side; the chance may be from %.1f to %.1f times a confidence.",
                        range().get(0),
                        range().get(1))
                : "";
        return shown
                + range
                + (horizon > tested()
                        ? " No period could be followed for more than " + Horizon.inWords(tested(), dates)
                                + ", so the chance may be higher."
                        : "");
    }

    private static String percents(List<Double> shares) {
        return shares.stream().map(MissingShare::percent).collect(Collectors.joining(", "));
    }
}
