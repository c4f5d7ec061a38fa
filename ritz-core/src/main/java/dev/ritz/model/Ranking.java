package dev.ritz.model;

import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntPredicate;

/** Targets, best first, with scores that never rise. */
public record Ranking(int[] targets, double[] scores) {
    public int size() {
        return targets.length;
    }

    /**
     * Fills a ranking tier by tier. Every target of a tier ranks above those of the next, so later tiers need not be
     * looked at once there are enough; their scores are capped to keep the order.
     */
    public static final class Builder {
        private final int count;
        private final IntPredicate allowed;
        private final IntArrayList targets = new IntArrayList();
        private final DoubleArrayList scores = new DoubleArrayList();
        private double cap = Double.POSITIVE_INFINITY;

        public Builder(int count, IntPredicate allowed) {
            this.count = count;
            this.allowed = allowed;
        }

        public boolean isFull() {
            return targets.size() >= count;
        }

        /** Adds a tier's targets in the order of their scores; of equals, in the order given. */
        public void addTier(int[] tier, double[] tierScores) {
            for (int i : Orders.descending(tierScores)) {
                cap = Math.min(cap, tierScores[i]);
                if (!isFull() && allowed.test(tier[i])) {
                    targets.add(tier[i]);
                    scores.add(cap);
                }
            }
        }

        public Ranking build() {
            return new Ranking(targets.toIntArray(), scores.toDoubleArray());
        }
    }
}
