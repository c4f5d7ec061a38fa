package dev.ritz.suggest;

import dev.ritz.metrics.Wilson;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/**
 * How the rate h at which an evaluation's suggestions are held-out links follows from p, the confidence wanted for them.
 *
 * <p>Let the held-out links be m times the file's links, the missing ones c times, and r = m / c. If both are random
 * samples of the true links, there are r held-out links for each missing one at every score. Beside each pair that is
 * not in the file there are thus r p held-out links, and h = r p / (1 + r p).
 *
 * <p>If links have times, the held-out ones are the next m and the wanted ones the next c. At a steady hazard, 1 - h =
 * (1 - p)^r.
 *
 * @param heldOut m
 * @param missing c
 */
record HitRate(double heldOut, double missing, boolean timed) {
    /** h = p. */
    static final HitRate DIRECT = new HitRate(1, 1, true);

    /** Standard errors of evidence needed to refute a share. It is tested at every depth, so it must be high. */
    private static final double REFUTING_Z = 3;

    /**
     * The most that a graph can lack. As p is at most 1, h is at most m / (m + c): where the best suggestions are
     * held-out links more often than that, there is no room among them for so many missing ones.
     */
    static double missingBound(List<Outcome> outcomes, double heldOut) {
        double best = bestRateAtLeast(outcomes, hits -> REFUTING_Z);
        return best == 0 ? 1 : heldOut * (1 - best) / (best + heldOut * (1 - best));
    }

    /**
     * The highest confidence that the outcomes support. The best of many stretches of a list is taken, so a stretch with
     * few hits, which luck could give, gets a wide margin. With no hit at all, the next is taken to be half a hit.
     */
    double ceiling(List<Outcome> outcomes) {
        double best = Math.max(bestRateAtLeast(outcomes, hits -> 0.5 + 3.0 / hits), 0.5 / (outcomes.size() + 20));
        double r = heldOut / missing;
        return Math.min(1, timed ? -StrictMath.expm1(StrictMath.log1p(-best) / r) : best / (1 - best) / r);
    }

    /** The highest lower bound on the hit rate above any score, with a margin that may depend on the hits. */
    private static double bestRateAtLeast(List<Outcome> outcomes, IntToDoubleFunction z) {
        List<Outcome> sorted = outcomes.stream()
                .sorted(Comparator.comparingDouble(Outcome::score).reversed())
                .toList();
        // A pair may be there twice, once from each end.
        LongSet seen = new LongOpenHashSet();
        double best = 0;
        int hits = 0;
        double trials = 0;
        for (int at = 0; at < sorted.size(); at++) {
            Outcome next = sorted.get(at);
            if (seen.add(next.pair())) {
                hits += next.hit() ? 1 : 0;
                trials += next.trials();
            }
            if (hits > 0 && (at + 1 == sorted.size() || sorted.get(at + 1).score() < next.score())) {
                best = Math.max(best, Wilson.lower(hits, trials, z.applyAsDouble(hits)));
            }
        }
        return best;
    }

    double at(double p) {
        double r = heldOut / missing;
        return timed ? -StrictMath.expm1(r * StrictMath.log1p(-p)) : r * p / (1 + r * p);
    }

    /** The derivative of h by the log-odds of p. */
    double slope(double p, double h) {
        return timed ? heldOut / missing * p * (1 - h) : h * (1 - h) * (1 - p);
    }
}
