package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import java.util.DoubleSummaryStatistics;

/**
 * The records of one link, merged by the rules of {@link NetworkBuilder}. They must be added in an order that
 * their values decide, such as by weight, since rounding would otherwise let the order of the input show.
 */
final class Repeats {
    private final DoubleSummaryStatistics weights = new DoubleSummaryStatistics();
    private long turnedCount;
    private double firstTime = Double.POSITIVE_INFINITY;
    private double lastTime = Double.NEGATIVE_INFINITY;

    /**
     * Adds a record.
     *
     * @param turned whether it lists the ends the other way round, whichever of the two orders is taken as straight
     */
    void add(boolean turned, double weight, double time) {
        weights.accept(weight);
        turnedCount += turned ? 1 : 0;
        firstTime = Math.min(firstTime, time);
        lastTime = Math.max(lastTime, time);
    }

    long count() {
        return weights.getCount();
    }

    /** Whether the link was only listed once each way with one weight, which is then not doubled. */
    boolean mirrored() {
        return count() == 2 && turnedCount == 1 && weights.getMin() == weights.getMax();
    }

    /** The link's weight. The other arguments name it if that is too large to keep. */
    float weight(NodeNames names, int source, int target) {
        float weight = (float) (mirrored() || count() == 1 ? weights.getMin() : weights.getSum());
        if (Float.isInfinite(weight)) {
            throw new BadInputException("The weight of " + names.name(source) + "-" + names.name(target)
                    + " is beyond 3.4e38; scale the weights down.");
        }
        return weight;
    }

    /** Compares as floats, so that 0.1 + 0.7 reaches a minimum of 0.8. */
    static boolean isLight(float weight, double minWeight) {
        return weight < (float) minWeight;
    }

    double firstTime() {
        return firstTime;
    }

    double lastTime() {
        return lastTime;
    }
}
