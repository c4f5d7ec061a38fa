package dev.ritz.evaluate;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A contender's test answers in more detail than its metrics give. All rates are shares from 0 to 1.
 *
 * @param ranked whether the curves follow the length of the nodes' lists, rather than a threshold on scores
 * @param roc the share of links found against the share of non-links let through
 * @param precisionRecall precision against recall
 * @param calibration the share of links against the chance that was stated for them
 * @param fitted whether the scores were no chances, and were made so by a {@link Logistic} fit to other test pairs
 * @param byDegree against the least degree of a band of degrees, each twice as wide as the last: recall by the asked
 *     node's, or else AUC by that of a link's less linked end
 */
public record Curves(
        boolean ranked,
        List<Point> roc,
        List<Point> precisionRecall,
        List<Point> calibration,
        boolean fitted,
        List<Point> byDegree) {

    /**
     * A weighted mean.
     *
     * @param bin its place on the curve, which is the same for every seed
     * @param count how many pairs, nodes or seeds it rests on
     */
    public record Point(int bin, double x, double y, double weight, long count) {
        static Point of(int bin, double x, double y) {
            return new Point(bin, x, y, 1, 1);
        }

        Point plus(Point other) {
            double total = weight + other.weight;
            double share = other.weight / total;
            return new Point(bin, x + share * (other.x - x), y + share * (other.y - y), total, count + other.count);
        }
    }

    /** The mean of each bin, in their order. */
    static List<Point> binned(Stream<Point> points) {
        Map<Integer, Point> bins = new TreeMap<>();
        points.forEachOrdered(point -> bins.merge(point.bin(), point, Point::plus));
        return List.copyOf(bins.values());
    }

    /** The band of a degree: 0, 1, 2 to 3, 4 to 7 and so on. */
    static int band(int degree) {
        return Integer.highestOneBit(degree);
    }

    /** Pooled with another seed's. */
    Curves plus(Curves other) {
        return new Curves(
                ranked,
                pooled(roc, other.roc),
                pooled(precisionRecall, other.precisionRecall),
                pooled(calibration, other.calibration),
                fitted,
                pooled(byDegree, other.byDegree));
    }

    private static List<Point> pooled(List<Point> first, List<Point> second) {
        return binned(Stream.concat(first.stream(), second.stream()));
    }
}
