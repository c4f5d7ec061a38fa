package dev.ritz.suggest;

import dev.ritz.nn.Activations;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Fits a {@link Calibration} by penalised maximum likelihood, with Fisher scoring.
 *
 * <p>The parameters are the log-odds at the median hit and the logarithm of each segment's slope, so the curve rises
 * strictly whatever they are. Knots lie at quantiles of the hits. Gaussian priors keep neighbouring slopes alike, and
 * settle the curve where there are few hits or none.
 */
final class CalibrationFit {
    /** 80 hits fix a segment's log-odds to about 1/√80, or 0.1. More segments than 8 would follow noise. */
    private static final int HITS_PER_SEGMENT = 80;

    private static final int MOST_SEGMENTS = 8;
    /** Weak priors: a median hit has a confidence near 0.1, and the slope is near 1, as for true log-odds. */
    private static final double PRIOR_LOG_ODDS = -2;

    private static final double LOG_ODDS_SD = 3;
    private static final double LOG_SLOPE_SD = 2;
    /** Neighbouring slopes differ by about a third, unless many hits say otherwise. */
    private static final double BEND_SD = 0.3;
    /** Limits of the solver. A change of 0.001 in log-likelihood is far below what the sample can tell apart. */
    private static final int MOST_STEPS = 50;

    private static final int MOST_HALVINGS = 20;
    private static final double SETTLED = 1e-3;
    private static final double TINY = 1e-12;

    private final List<Outcome> outcomes;
    private final HitRate rate;
    private final double[] positions;
    private final double[] knots;
    private final double centre;
    /** Scales the weights so that the hits count for as many as there are. */
    private final double unit;

    /** The negative log-posterior at some parameters, with its descent direction and expected curvature. */
    private record Local(double[] parameters, double loss, double[] descent, DMatrixRMaj curvature) {}

    private CalibrationFit(List<Outcome> outcomes, HitRate rate, double scale) {
        this.outcomes = outcomes;
        this.rate = rate;
        positions = outcomes.stream()
                .mapToDouble(outcome -> Calibration.position(outcome.score(), scale))
                .toArray();
        double[] hits = IntStream.range(0, positions.length)
                .filter(i -> outcomes.get(i).hit())
                .mapToDouble(i -> positions[i])
                .sorted()
                .toArray();
        double lowest = Arrays.stream(positions).min().orElse(0);
        double highest = Arrays.stream(positions).max().orElse(0);
        int segments = Math.min(MOST_SEGMENTS, 1 + hits.length / HITS_PER_SEGMENT);
        knots = DoubleStream.concat(
                        DoubleStream.of(lowest - 1, highest + 1),
                        IntStream.range(1, segments).mapToDouble(k -> hits[k * hits.length / segments] + 0.0))
                .sorted()
                .distinct()
                .toArray();
        centre = hits.length == 0 ? highest : hits[hits.length / 2];
        unit = 1
                / outcomes.stream()
                        .filter(Outcome::hit)
                        .mapToDouble(Outcome::weight)
                        .average()
                        .orElse(1);
    }

    static Calibration of(List<Outcome> outcomes, HitRate rate, boolean scoresAreLogOdds) {
        double scale = scoresAreLogOdds ? 0 : smallScore(outcomes);
        CalibrationFit fit = new CalibrationFit(outcomes, rate, scale);
        double[] parameters = fit.solve();
        double[] slopes = slopes(parameters);
        double[] logOdds = Arrays.stream(fit.knots)
                .map(knot ->
                        Arrays.stream(fit.terms(parameters[0], slopes, knot)).sum())
                .toArray();
        return new Calibration(scale, fit.knots, logOdds, rate.ceiling(outcomes), rate.missing());
    }

    /** The first decile of the sizes that are not 0: above it, positions are logarithms. */
    private static double smallScore(List<Outcome> outcomes) {
        double[] sizes = outcomes.stream()
                .mapToDouble(outcome -> Math.abs(outcome.score()))
                .filter(size -> size > TINY)
                .sorted()
                .toArray();
        return sizes.length == 0 ? 1 : sizes[sizes.length / 10];
    }

    private double[] solve() {
        double[] start = new double[knots.length];
        start[0] = PRIOR_LOG_ODDS;
        Local at = localAt(start);
        for (int step = 0; step < MOST_STEPS; step++) {
            Local next = stepFrom(at);
            if (at.loss() - next.loss() < SETTLED) {
                return next.parameters();
            }
            at = next;
        }
        return at.parameters();
    }

    private Local stepFrom(Local at) {
        DMatrixRMaj step = new DMatrixRMaj(knots.length, 1);
        if (!CommonOps_DDRM.solve(at.curvature(), new DMatrixRMaj(at.descent()), step)) {
            return at;
        }
        // A longer step could land where the sigmoid is flat, and stay there.
        double length = 1 / Math.max(1, CommonOps_DDRM.elementMaxAbs(step));
        for (int halving = 0; halving < MOST_HALVINGS; halving++, length /= 2) {
            double[] moved = at.parameters().clone();
            for (int j = 0; j < moved.length; j++) {
                moved[j] += length * step.get(j);
            }
            Local next = localAt(moved);
            if (next.loss() < at.loss()) {
                return next;
            }
        }
        return at;
    }

    private static double[] slopes(double[] parameters) {
        return Arrays.stream(parameters, 1, parameters.length)
                .map(StrictMath::exp)
                .toArray();
    }

    /** The log-odds at the centre, then each segment's rise on the way from the centre to x. */
    private double[] terms(double atCentre, double[] slopes, double x) {
        double[] terms = new double[knots.length];
        terms[0] = atCentre;
        for (int k = 1; k < knots.length; k++) {
            terms[k] = slopes[k - 1] * (within(k, x) - within(k, centre));
        }
        return terms;
    }

    private double within(int segment, double x) {
        return Math.max(knots[segment - 1], Math.min(knots[segment], x));
    }

    private Local localAt(double[] parameters) {
        int size = parameters.length;
        double[] descent = new double[size];
        DMatrixRMaj curvature = new DMatrixRMaj(size, size);
        double loss = addPriors(parameters, descent, curvature);
        double[] slopes = slopes(parameters);
        for (int i = 0; i < positions.length; i++) {
            double[] terms = terms(parameters[0], slopes, positions[i]);
            double logOdds = 0;
            for (double term : terms) {
                logOdds += term;
            }
            double p = Activations.sigmoid(logOdds);
            double h = Math.max(TINY, Math.min(1 - TINY, rate.at(p)));
            double slope = rate.slope(p, h);
            double weight = unit * outcomes.get(i).weight();
            boolean hit = outcomes.get(i).hit();
            loss -= weight * StrictMath.log(hit ? h : 1 - h);
            // Each rise is its own derivative by the logarithm of its slope.
            terms[0] = 1;
            double scaled = weight * slope / (h * (1 - h));
            add(terms, scaled * ((hit ? 1 : 0) - h), scaled * slope, descent, curvature);
        }
        return new Local(parameters, loss, descent, curvature);
    }

    private static double addPriors(double[] parameters, double[] descent, DMatrixRMaj curvature) {
        double loss = addPrior(0, -1, parameters[0] - PRIOR_LOG_ODDS, LOG_ODDS_SD, descent, curvature);
        loss += addPrior(1, -1, parameters[1], LOG_SLOPE_SD, descent, curvature);
        for (int k = 2; k < parameters.length; k++) {
            loss += addPrior(k, k - 1, parameters[k] - parameters[k - 1], BEND_SD, descent, curvature);
        }
        return loss;
    }

    /** A Gaussian on one parameter, less another unless that is -1. */
    private static double addPrior(
            int plus, int minus, double gap, double sd, double[] descent, DMatrixRMaj curvature) {
        double[] direction = new double[descent.length];
        Arrays.setAll(direction, j -> j == plus ? 1 : j == minus ? -1 : 0);
        add(direction, -gap / (sd * sd), 1 / (sd * sd), descent, curvature);
        return gap * gap / (2 * sd * sd);
    }

    private static void add(
            double[] direction, double pull, double stiffness, double[] descent, DMatrixRMaj curvature) {
        for (int j = 0; j < direction.length; j++) {
            descent[j] += pull * direction[j];
            for (int k = 0; k < direction.length; k++) {
                curvature.data[j * direction.length + k] += stiffness * direction[j] * direction[k];
            }
        }
    }
}
