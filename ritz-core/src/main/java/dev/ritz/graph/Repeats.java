package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntFunction;

/**
 * The records of one link, merged by the rules of {@link NetworkBuilder}. They must be added in an order that
 * their values decide, such as by weight, since rounding would otherwise let the order of the input show.
 */
final class Repeats {
    private final Merge merge;
    private final DoubleSummaryStatistics weights = new DoubleSummaryStatistics();
    private long turnedCount;
    private double firstTime = Double.POSITIVE_INFINITY;
    private double lastTime = Double.NEGATIVE_INFINITY;
    private double latestSum;
    private long latestCount;

    Repeats(Merge merge) {
        this.merge = merge;
    }

    /**
     * Adds a record.
     *
     * @param turned whether it lists the ends the other way round, whichever of the two orders is taken as straight
     * @param time 0 in a graph without times, where all records are thus the latest
     */
    void add(boolean turned, double weight, double time) {
        weights.accept(weight);
        turnedCount += turned ? 1 : 0;
        if (time > lastTime) {
            lastTime = time;
            latestSum = 0;
            latestCount = 0;
        }
        if (time == lastTime) {
            latestSum += weight;
            latestCount++;
        }
        firstTime = Math.min(firstTime, time);
    }

    /** Whether the link was only listed once each way, with one weight and one time. That is one event. */
    boolean mirrored() {
        return weights.getCount() == 2
                && turnedCount == 1
                && weights.getMin() == weights.getMax()
                && firstTime == lastTime;
    }

    /** The link's weight. The arguments name it if that is too large to keep. */
    float weight(IntFunction<String> names, int source, int target) {
        float weight = TinyWeights.toFloat(mirrored() || weights.getCount() == 1 ? weights.getMin() : merged());
        if (Float.isInfinite(weight)) {
            throw new BadInputException("The weight of " + names.apply(source) + "-" + names.apply(target)
                    + " is beyond 3.4e38; scale the weights down.");
        }
        return weight;
    }

    private double merged() {
        return switch (merge) {
            case SUM -> weights.getSum();
            case MEAN -> weights.getAverage();
            case LATEST -> latestSum / latestCount;
        };
    }

    double firstTime() {
        return firstTime;
    }

    double lastTime() {
        return lastTime;
    }
}
