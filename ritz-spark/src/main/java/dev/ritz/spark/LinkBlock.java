package dev.ritz.spark;

import dev.ritz.graph.LinkHistory;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Merge;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.ReadSettings;
import dev.ritz.graph.SortedMerger;
import dev.ritz.graph.WeightFilter;
import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;
import dev.ritz.storage.LongArray;
import java.io.Serializable;
import java.util.Iterator;
import org.apache.spark.sql.Row;

/** A run of a graph's distinct links, with their values. */
final class LinkBlock implements Serializable {
    private static final long serialVersionUID = 1;

    private final long[] links;
    private final float[] weights;
    private final double[] firstTimes;
    private final double[] lastTimes;
    private final int[] historyLinks;
    private final double[] historyTimes;
    private final float[] historyWeights;

    /** Whether some link was listed again, which gives a graph weights even if its table has none. */
    private final boolean repeated;

    private LinkBlock(SortedMerger.Run run) {
        links = run.links().packed().toArray();
        weights = run.values().weights().toArray();
        firstTimes = run.values().firstTimes().toArray();
        lastTimes = run.values().lastTimes().toArray();
        LinkHistory history = run.values().history();
        historyLinks = history.links().toArray();
        historyTimes = history.times().toArray();
        historyWeights = history.weights().toArray();
        repeated = run.repeated();
    }

    /** From rows of (first end, second end, turned, weight, time), sorted by their ends. */
    static LinkBlock merge(Iterator<Row> records, NodeNames names, Merge merge, boolean timed) {
        SortedMerger merger = new SortedMerger(names, merge, timed);
        records.forEachRemaining(
                row -> merger.add(row.getInt(0), row.getInt(1), row.getBoolean(2), row.getDouble(3), row.getDouble(4)));
        return new LinkBlock(merger.finish());
    }

    int size() {
        return links.length;
    }

    boolean repeated() {
        return repeated;
    }

    /** The graph of all the blocks, which have {@code count} links in all. */
    static Network join(
            Blocks<LinkBlock> blocks,
            int count,
            NodeNames names,
            LinkLayout layout,
            double minWeight,
            boolean weighted) {
        LongArray.Builder links = new LongArray.Builder(count);
        FloatArray.Builder weights = new FloatArray.Builder(weighted ? count : 0);
        DoubleArray.Builder firstTimes = new DoubleArray.Builder(layout.timed() ? count : 0);
        DoubleArray.Builder lastTimes = new DoubleArray.Builder(layout.timed() ? count : 0);
        LinkHistory.Builder history = new LinkHistory.Builder();
        blocks.forEach(block -> {
            history.addAll(
                    new LinkHistory(
                            IntArray.wrap(block.historyLinks),
                            DoubleArray.wrap(block.historyTimes),
                            FloatArray.wrap(block.historyWeights)),
                    links.size());
            links.addAll(block.links);
            weights.addAll(weighted ? block.weights : new float[0]);
            firstTimes.addAll(block.firstTimes);
            lastTimes.addAll(block.lastTimes);
        });
        Network network = WeightFilter.atLeast(minWeight)
                .apply(
                        names,
                        layout.directed(),
                        new Pairs(links.build()),
                        new LinkValues(weights.build(), firstTimes.build(), lastTimes.build(), history.build()))
                .withReadSettings(new ReadSettings(layout.settings(), weighted && !layout.weighted()));
        return network.withGraph(network.graph().withoutEqualTimes());
    }
}
