package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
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
        boolean weighted = records.weighted() || repeats > mirrored;
        LinkValues values = new LinkValues(
                weighted ? weights.toFloatArray() : new float[0],
                firstTimes.toDoubleArray(),
                lastTimes.toDoubleArray());
        return new Graph(names.nodes(), directed, links.build(), values);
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

    private void add(int source, int target, int[] copies) {
        if (source == target) {
            loops += copies.length;
            return;
        }
        boolean mirror = copies.length == 2
                && records.source(copies[0]) != records.source(copies[1])
                && records.weight(copies[0]) == records.weight(copies[1]);
        repeats += copies.length - 1;
        mirrored += mirror ? 1 : 0;
        float weight = (float) (mirror || copies.length == 1 ? records.weight(copies[0]) : sum(copies));
        if (Float.isInfinite(weight)) {
            throw new BadInputException("The weight of " + names.name(source) + "-" + names.name(target)
                    + " is beyond 3.4e38; scale the weights down.");
        }
        // Compared as floats, so that 0.1 + 0.7 reaches a minimum of 0.8.
        if (weight < (float) minWeight) {
            light++;
            return;
        }
        links.add(source, target);
        weights.add(weight);
        if (records.timed()) {
            addTimes(copies);
        }
    }

    /** In ascending order, since rounding would otherwise let the order of the records show. */
    private double sum(int[] copies) {
        return Arrays.stream(copies).mapToDouble(records::weight).sorted().sum();
    }

    private void addTimes(int[] copies) {
        double first = Double.POSITIVE_INFINITY;
        double last = Double.NEGATIVE_INFINITY;
        for (int record : copies) {
            first = Math.min(first, records.time(record));
            last = Math.max(last, records.time(record));
        }
        firstTimes.add(first);
        lastTimes.add(last);
    }
}
