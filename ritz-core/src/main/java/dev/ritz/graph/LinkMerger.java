package dev.ritz.graph;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** Applies the rules of {@link NetworkBuilder} to its records, once, in time close to linear. */
final class LinkMerger {
    private final LinkRecords records;
    private final NodeNames names;
    private final boolean directed;
    private final double minWeight;
    private final Pairs.Builder links = new Pairs.Builder();
    private final FloatArrayList weights = new FloatArrayList();
    private final DoubleArrayList firstTimes = new DoubleArrayList();
    private final DoubleArrayList lastTimes = new DoubleArrayList();
    private final LinkHistory.Builder history = new LinkHistory.Builder();
    private int loops;
    private int repeats;
    private int mirrored;
    private int light;

    LinkMerger(LinkRecords records, NodeNames names, boolean directed, double minWeight) {
        this.records = records;
        this.names = names;
        this.directed = directed;
        this.minWeight = minWeight;
    }

    /** The arguments give the node of each provisional number. */
    Graph merge(int[] sourceNodes, int[] targetNodes) {
        int nodeCount = names.nodes().count();
        int[] starts = new int[nodeCount + 1];
        for (int record = 0; record < records.size(); record++) {
            starts[Pairs.sourceOf(linkOf(record, sourceNodes, targetNodes)) + 1]++;
        }
        for (int node = 0; node < nodeCount; node++) {
            starts[node + 1] += starts[node];
        }
        // A counting sort by source. Each entry packs a target with its record, so sorting a source's run groups
        // repeats.
        long[] entries = new long[records.size()];
        int[] next = starts.clone();
        for (int record = 0; record < records.size(); record++) {
            long link = linkOf(record, sourceNodes, targetNodes);
            entries[next[Pairs.sourceOf(link)]++] = Pairs.pack(Pairs.targetOf(link), record);
        }
        for (int source = 0; source < nodeCount; source++) {
            mergeRun(source, entries, starts[source], starts[source + 1]);
        }
        return new Graph(names.nodes(), directed, links(), values(records.weighted() || repeated()));
    }

    Pairs links() {
        return links.build();
    }

    LinkValues values(boolean weighted) {
        return new LinkValues(
                weighted ? weights.toFloatArray() : new float[0],
                firstTimes.toDoubleArray(),
                lastTimes.toDoubleArray(),
                history.build());
    }

    /** Whether some link was listed again, which gives a graph weights even if its records have none. */
    boolean repeated() {
        return repeats > mirrored;
    }

    MergeCounts counts() {
        return new MergeCounts(records.size(), loops, repeats, mirrored, light);
    }

    private long linkOf(int record, int[] sourceNodes, int[] targetNodes) {
        int u = sourceNodes[records.source(record)];
        int v = targetNodes[records.target(record)];
        return directed || u < v ? Pairs.pack(u, v) : Pairs.pack(v, u);
    }

    private void mergeRun(int source, long[] entries, int start, int end) {
        Arrays.sort(entries, start, end);
        int from = start;
        while (from < end) {
            int target = Pairs.sourceOf(entries[from]);
            int to = from + 1;
            while (to < end && Pairs.sourceOf(entries[to]) == target) {
                to++;
            }
            int first = from;
            int[] copies = new int[to - from];
            Arrays.setAll(copies, i -> Pairs.targetOf(entries[first + i]));
            add(source, target, copies);
            from = to;
        }
    }

    /** Takes all the records of one link, which comes after those taken so far. */
    void add(int source, int target, int[] copies) {
        if (source == target) {
            loops += copies.length;
            return;
        }
        IntArrays.quickSort(copies, (a, b) -> Double.compare(records.weight(a), records.weight(b)));
        Repeats link = new Repeats();
        for (int record : copies) {
            addTo(link, record, copies[0]);
        }
        repeats += copies.length - 1;
        mirrored += link.mirrored() ? 1 : 0;
        float weight = link.weight(names, source, target);
        if (Repeats.isLight(weight, minWeight)) {
            light++;
            return;
        }
        links.add(source, target);
        weights.add(weight);
        if (records.timed()) {
            firstTimes.add(link.firstTime());
            lastTimes.add(link.lastTime());
            if (link.firstTime() < link.lastTime()) {
                addHistory(source, target, copies);
            }
        }
    }

    /** The sort is stable, so the copies of one moment stay in the order of their weights. */
    private void addHistory(int source, int target, int[] copies) {
        IntArrays.mergeSort(copies, (a, b) -> Double.compare(records.time(a), records.time(b)));
        Repeats soFar = new Repeats();
        for (int i = 0; i + 1 < copies.length; i++) {
            addTo(soFar, copies[i], copies[0]);
            if (soFar.lastTime() < records.time(copies[i + 1])) {
                history.add(links.size() - 1, soFar.lastTime(), soFar.weight(names, source, target));
            }
        }
    }

    private void addTo(Repeats link, int record, int straight) {
        link.add(
                records.source(record) != records.source(straight),
                records.weight(record),
                records.timed() ? records.time(record) : Double.NaN);
    }
}
