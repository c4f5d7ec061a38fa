package dev.ritz.spectral;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the lowest eigenvectors by repeated searches, each from a new random vector and orthogonal to all that the
 * earlier ones locked. One Krylov space holds one direction of each eigenspace, so only a further search can find the
 * other copies of a repeated eigenvalue; it ends when a search finds nothing below those that it has.
 */
final class LockingSearch {
    /** The Ritz values of one cycle fall short of the top of the spectrum by less than this share of its width. */
    private static final double TOP_MARGIN = 0.03;

    /**
     * A Ritz vector whose residual is this share of its distance from a lower eigenvalue holds at most this much of that
     * eigenvector. The iteration favours lower ones, so none is left to find.
     */
    private static final double CLEARLY_ABOVE = 1e-5;

    /** A residual this many times its prediction comes from round-off or the projector, and will not fall. */
    private static final double STALLED = 1e3;

    private final RestrictedOperator operator;
    private final int count;
    private final double tolerance;
    private final long maxProducts;
    private final List<Estimate> locked = new ArrayList<>();
    private boolean cutShort;

    LockingSearch(RestrictedOperator operator, int count, double tolerance, long maxProducts) {
        this.operator = operator;
        this.count = count;
        this.tolerance = tolerance;
        this.maxProducts = maxProducts;
    }

    /** The most vectors in the basis of a search for this many pairs. */
    static long capacity(int wanted) {
        return Math.max(40, 2L * wanted + 20);
    }

    /** Orthonormal vectors whose span holds the pairs; fewer than were asked for if the constraints leave no more. */
    List<double[]> run() {
        boolean more = true;
        while (more) {
            double threshold = threshold();
            List<Estimate> found = search(Math.max(1, count - locked.size()));
            found.removeIf(estimate -> estimate.value >= threshold - tolerance);
            locked.addAll(found);
            locked.sort(Comparator.comparingDouble(estimate -> estimate.value));
            more = !found.isEmpty() && !(cutShort && locked.size() >= count);
        }
        return locked.stream().map(estimate -> estimate.vector).toList();
    }

    /** Whether the products ran out, or a residual stalled above the tolerance. */
    boolean cutShort() {
        return cutShort;
    }

    /** What a new eigenvalue must be below, to be among the lowest. */
    private double threshold() {
        return locked.size() < count ? Double.POSITIVE_INFINITY : locked.get(count - 1).value;
    }

    private List<Estimate> search(int wanted) {
        double[][] deflated = locked.stream().map(estimate -> estimate.vector).toArray(double[][]::new);
        int capacity = (int) Math.min(capacity(wanted), operator.size());
        int keep = wanted + (capacity - wanted) / 3;
        ChebyshevFilter filter = ChebyshevFilter.NONE;
        ThickRestart lanczos = new ThickRestart(operator, filter, deflated, operator.randomVector(), capacity);
        double top = Double.NEGATIVE_INFINITY;
        while (true) {
            lanczos.cycle(keep);
            List<Estimate> estimates = new ArrayList<>();
            boolean done = true;
            boolean missed = false;
            for (double[] vector : lanczos.lowest(wanted)) {
                int index = estimates.size();
                if (index > 0 && !filter.keepsOrderAt(lanczos.value(index))) {
                    break;
                }
                Estimate estimate = new Estimate(vector, deflated);
                estimates.add(estimate);
                if (!isFinal(estimate)) {
                    done &= estimate.residual > STALLED * lanczos.predictedResidual(index);
                    missed |= estimate.residual > tolerance;
                }
            }
            cutShort |= done ? missed : operator.products() >= maxProducts;
            if (done || cutShort) {
                return estimates;
            }
            if (filter.degree() == 1) {
                top = Math.max(top, lanczos.highestValue() + TOP_MARGIN * (lanczos.highestValue() - lanczos.value(0)));
            }
            ChebyshevFilter sharper = sharpen(filter, estimates, top);
            if (sharper.degree() > filter.degree()) {
                filter = sharper;
                lanczos = new ThickRestart(operator, filter, deflated, sum(estimates), capacity);
            }
        }
    }

    private boolean isFinal(Estimate estimate) {
        // The pairs are mixed once more at the end, and with them their residuals.
        double share = tolerance / Math.sqrt(2.0 * count);
        return estimate.residual <= Math.max(share, CLEARLY_ABOVE * (estimate.value - threshold()));
    }

    private ChebyshevFilter sharpen(ChebyshevFilter filter, List<Estimate> estimates, double top) {
        var range = estimates.stream().mapToDouble(estimate -> estimate.value).summaryStatistics();
        // The filter acts on what round-off leaves of the locked vectors too.
        double lowest = locked.isEmpty() ? range.getMin() : Math.min(range.getMin(), locked.get(0).value);
        return filter.sharpened(lowest, range.getMax(), top);
    }

    private double[] sum(List<Estimate> estimates) {
        double[] sum = new double[operator.size()];
        estimates.forEach(estimate -> Vectors.addScaled(1, estimate.vector, sum));
        return sum;
    }

    /** A unit vector's Rayleigh quotient, and its residual apart from what the errors of the locked vectors cause. */
    private final class Estimate {
        final double[] vector;
        final double value;
        final double residual;

        Estimate(double[] vector, double[][] deflated) {
            double[] product = operator.apply(vector);
            this.vector = vector;
            value = Vectors.dot(vector, product);
            Vectors.addScaled(-value, vector, product);
            Vectors.orthogonalise(product, deflated, deflated.length);
            residual = Vectors.norm(product);
        }
    }
}
