package dev.ritz.graph;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/**
 * Collects links between numbered nodes in any order. A loop is dropped. A link that is added again keeps the sum of
 * its weights, its earliest first time and its latest last time. Either all links have a weight or none has, and so
 * with times.
 */
public final class GraphBuilder {
    private final Nodes nodes;
    private final boolean directed;
    private final LongArrayList pairs = new LongArrayList();
    private final FloatArrayList weights = new FloatArrayList();
    private final DoubleArrayList firstTimes = new DoubleArrayList();
    private final DoubleArrayList lastTimes = new DoubleArrayList();

    public GraphBuilder(Nodes nodes, boolean directed) {
        this.nodes = nodes;
        this.directed = directed;
    }

    public GraphBuilder add(int source, int target) {
        return add(source, target, Float.NaN, Double.NaN, Double.NaN);
    }

    /** Adds a link with its values; NaN stands for none. */
    public GraphBuilder add(int source, int target, float weight, double firstTime, double lastTime) {
        if (source == target) {
            return this;
        }
        pairs.add(directed || nodes.inOrder(source, target) ? Pairs.pack(source, target) : Pairs.pack(target, source));
        if (!Float.isNaN(weight)) {
            weights.add(weight);
        }
        if (!Double.isNaN(firstTime)) {
            firstTimes.add(firstTime);
            lastTimes.add(lastTime);
        }
        return this;
    }

    public GraphBuilder addAll(Pairs links) {
        for (int i = 0; i < links.size(); i++) {
            add(links.source(i), links.target(i));
        }
        return this;
    }

    /** Adds a link with the values of another graph's link. */
    GraphBuilder addLike(int source, int target, LinkValues values, int link) {
        return add(
                source,
                target,
                values.weighted() ? values.weight(link) : Float.NaN,
                values.timed() ? values.firstTime(link) : Double.NaN,
                values.timed() ? values.lastTime(link) : Double.NaN);
    }

    public Graph build() {
        long[] links = pairs.toLongArray();
        Arrays.sort(links);
        int distinct = 0;
        for (long link : links) {
            if (distinct == 0 || links[distinct - 1] != link) {
                links[distinct++] = link;
            }
        }
        links = Arrays.copyOf(links, distinct);
        return new Graph(nodes, directed, Pairs.wrap(links), mergeValues(links));
    }

    private LinkValues mergeValues(long[] links) {
        float[] sums = new float[countFor(weights.size(), links.length)];
        double[] first = new double[countFor(firstTimes.size(), links.length)];
        double[] last = new double[first.length];
        Arrays.fill(first, Double.POSITIVE_INFINITY);
        Arrays.fill(last, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < Math.max(weights.size(), firstTimes.size()); i++) {
            int link = Arrays.binarySearch(links, pairs.getLong(i));
            if (sums.length > 0) {
                sums[link] += weights.getFloat(i);
            }
            if (first.length > 0) {
                first[link] = Math.min(first[link], firstTimes.getDouble(i));
                last[link] = Math.max(last[link], lastTimes.getDouble(i));
            }
        }
        return new LinkValues(sums, first, last);
    }

    private int countFor(int valuesAdded, int linkCount) {
        if (valuesAdded != 0 && valuesAdded != pairs.size()) {
            throw new IllegalStateException("Only " + valuesAdded + " of " + pairs.size() + " links have a value");
        }
        return valuesAdded == 0 ? 0 : linkCount;
    }
}
