package dev.ritz.graph;

import dev.ritz.storage.LongArray;
import dev.ritz.storage.Scratch;
import dev.ritz.support.Hashing;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Brings the records of each link together and passes them to a {@link LinkMerger}, in time close to linear. */
final class RecordSorter {
    /** What a record takes while it is sorted, with the slack of lists that grow. */
    private static final int RECORD_BYTES = 32;

    /** The links that are drawn for each run, to find bounds that make the runs about equally long. */
    private static final int DRAWS_A_RUN = 256;

    private final int[] nodeOf;
    private final boolean directed;
    private final LinkMerger merger;

    /** The array gives the node of each number that the records use. */
    RecordSorter(int[] nodeOf, boolean directed, LinkMerger merger) {
        this.nodeOf = nodeOf;
        this.directed = directed;
        this.merger = merger;
    }

    /** Records that are too many for the heap are first dealt into runs of consecutive links: a sample sort. */
    void merge(RecordStore store) {
        int runCount = (int) (store.size() * RECORD_BYTES / Scratch.sortingBytes()) + 1;
        if (runCount == 1) {
            merge(onHeap(sink -> store.forEach(renumbering(sink))));
            return;
        }
        LongArray bounds = bounds(store, runCount);
        // They are all open at once, so none may stay on the heap.
        List<RecordStore> runs = Stream.generate(() -> new RecordStore(store.size()))
                .limit(runCount)
                .toList();
        store.forEach(renumbering(
                (source, target, weight, time) -> runs.get(bounds.countBelow(0, bounds.size(), linkOf(source, target)))
                        .add(source, target, weight, time)));
        for (RecordStore run : runs) {
            merge(onHeap(run::forEach));
            run.discard();
        }
    }

    private RecordStore.Sink renumbering(RecordStore.Sink sink) {
        return (source, target, weight, time) -> sink.accept(nodeOf[source], nodeOf[target], weight, time);
    }

    private static LinkRecords onHeap(Consumer<RecordStore.Sink> source) {
        LinkRecords records = new LinkRecords();
        source.accept(records::add);
        return records;
    }

    /** The last link of each run but the last. */
    private LongArray bounds(RecordStore store, int runCount) {
        double rate = (double) DRAWS_A_RUN * runCount / store.size();
        SplittableRandom random = Hashing.random(0, "runs");
        LongArrayList drawn = new LongArrayList();
        store.forEach((source, target, weight, time) -> {
            if (random.nextDouble() < rate) {
                drawn.add(linkOf(nodeOf[source], nodeOf[target]));
            }
        });
        drawn.unstableSort(null);
        return LongArray.of(runCount - 1, run -> drawn.getLong((int) ((run + 1L) * drawn.size() / runCount)));
    }

    /** A counting sort by source. Each entry packs a target with its record, so sorting a source's run groups repeats. */
    private void merge(LinkRecords records) {
        int[] starts = new int[nodeOf.length + 1];
        for (int record = 0; record < records.size(); record++) {
            starts[Pairs.sourceOf(linkOf(records.source(record), records.target(record))) + 1]++;
        }
        for (int node = 0; node < nodeOf.length; node++) {
            starts[node + 1] += starts[node];
        }
        long[] entries = new long[records.size()];
        int[] next = starts.clone();
        for (int record = 0; record < records.size(); record++) {
            long link = linkOf(records.source(record), records.target(record));
            entries[next[Pairs.sourceOf(link)]++] = Pairs.pack(Pairs.targetOf(link), record);
        }
        for (int source = 0; source < nodeOf.length; source++) {
            mergeRun(records, source, entries, starts[source], starts[source + 1]);
        }
    }

    private long linkOf(int u, int v) {
        return directed || u < v ? Pairs.pack(u, v) : Pairs.pack(v, u);
    }

    private void mergeRun(LinkRecords records, int source, long[] entries, int start, int end) {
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
            merger.add(source, target, records, copies);
            from = to;
        }
    }
}
