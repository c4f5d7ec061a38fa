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
import java.io.Serializable;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;

/** A run of a graph's distinct links, with their values. */
final class LinkBlock implements Serializable {
    private static final long serialVersionUID = 1;

    private final long[] links;
    private final float[] weights;
    private final double[] firstTimes;
    private final double[] lastTimes;
    private final LinkHistory history;

    /** Whether some link was listed again, which gives a graph weights even if its table has none. */
    private final boolean repeated;

    private LinkBlock(SortedMerger.Run run) {
        links = IntStream.range(0, run.links().size())
                .mapToLong(run.links()::packed)
                .toArray();
        weights = run.values().weights();
        firstTimes = run.values().firstTimes();
        lastTimes = run.values().lastTimes();
        history = run.values().history();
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
        long[] links = new long[count];
        int timeCount = layout.timed() ? count : 0;
        LinkValues values =
                new LinkValues(new float[weighted ? count : 0], new double[timeCount], new double[timeCount]);
        AtomicInteger filled = new AtomicInteger();
        LinkHistory.Builder history = new LinkHistory.Builder();
        blocks.forEach(block -> {
            int at = filled.getAndAdd(block.size());
            block.copyTo(links, values, at);
            history.addAll(block.history, at);
        });
        Network network = WeightFilter.atLeast(minWeight)
                .apply(
                        names,
                        layout.directed(),
                        Pairs.wrap(links),
                        new LinkValues(values.weights(), values.firstTimes(), values.lastTimes(), history.build()))
                .withReadSettings(new ReadSettings(layout.settings(), weighted && !layout.weighted()));
        return network.withGraph(network.graph().withoutEqualTimes());
    }

    private void copyTo(long[] all, LinkValues values, int at) {
        System.arraycopy(links, 0, all, at, size());
        if (values.weighted()) {
            System.arraycopy(weights, 0, values.weights(), at, size());
        }
        if (values.timed()) {
            System.arraycopy(firstTimes, 0, values.firstTimes(), at, size());
            System.arraycopy(lastTimes, 0, values.lastTimes(), at, size());
        }
    }
}
