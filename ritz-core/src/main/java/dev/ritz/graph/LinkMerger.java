package dev.ritz.graph;

import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.FloatArray;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.IntFunction;

/** Makes one link of the records of each pair, by the rules of {@link NetworkBuilder}. */
final class LinkMerger {
    private final IntFunction<String> names;
    private final Merge merge;
    private final boolean timed;
    private final double timeOfUndated;
    private final Pairs.Builder links = new Pairs.Builder();
    private final FloatArray.Builder weights = new FloatArray.Builder(0);
    private final DoubleArray.Builder firstTimes = new DoubleArray.Builder(0);
    private final DoubleArray.Builder lastTimes = new DoubleArray.Builder(0);
    private final LinkHistory.Builder history = new LinkHistory.Builder();

    private long records;
    private long loops;
    private long repeats;
    private long mirrored;

    /** The time of a record without one is NaN if the links are to have no times. */
    LinkMerger(IntFunction<String> names, Merge merge, double timeOfUndated) {
        this.names = names;
        this.merge = merge;
        timed = !Double.isNaN(timeOfUndated);
        this.timeOfUndated = timed ? timeOfUndated : 0;
    }

    /** A record without a time is older than all others. NaN if the earliest is infinite, because none has a time. */
    static double timeOfUndated(double earliest) {
        return earliest == Double.POSITIVE_INFINITY ? Double.NaN : Math.min(earliest - 1, Math.nextDown(earliest));
    }

    /** Takes all the records of one link, which comes after those taken so far. */
    void add(int source, int target, LinkRecords from, int[] copies) {
        if (source == target) {
            records += copies.length;
            loops += copies.length;
            return;
        }
        addLink(source, target, from, copies);
    }

    /** The same for one that may be a loop. */
    void addLink(int source, int target, LinkRecords from, int[] copies) {
        IntArrays.quickSort(copies, (a, b) -> Double.compare(from.weight(a), from.weight(b)));
        Repeats link = new Repeats(merge);
        for (int record : copies) {
            addTo(link, from, record, copies[0]);
        }
        records += copies.length;
        repeats += copies.length - 1;
        mirrored += link.mirrored() ? 1 : 0;
        links.add(source, target);
        weights.add(link.weight(names, source, target));
        if (timed) {
            firstTimes.add(link.firstTime());
            lastTimes.add(link.lastTime());
            if (link.firstTime() < link.lastTime()) {
                addHistory(source, target, from, copies);
            }
        }
    }

    /** The sort is stable, so the copies of one moment stay in the order of their weights. */
    private void addHistory(int source, int target, LinkRecords from, int[] copies) {
        IntArrays.mergeSort(copies, (a, b) -> Double.compare(time(from, a), time(from, b)));
        Repeats soFar = new Repeats(merge);
        for (int i = 0; i + 1 < copies.length; i++) {
            addTo(soFar, from, copies[i], copies[0]);
            if (soFar.lastTime() < time(from, copies[i + 1])) {
                history.add(links.size() - 1, soFar.lastTime(), soFar.weight(names, source, target));
            }
        }
    }

    private void addTo(Repeats link, LinkRecords from, int record, int straight) {
        link.add(from.source(record) != from.source(straight), from.weight(record), time(from, record));
    }

    private double time(LinkRecords from, int record) {
        return Double.isNaN(from.time(record)) ? timeOfUndated : from.time(record);
    }

    Pairs links() {
        return links.build();
    }

    LinkValues values(boolean weighted) {
        return new LinkValues(
                weighted ? weights.build() : FloatArray.EMPTY, firstTimes.build(), lastTimes.build(), history.build());
    }

    /** Whether repeats were added up, which gives a graph weights even if its records have none. */
    boolean repeated() {
        return merge == Merge.SUM && repeats > mirrored;
    }

    MergeCounts counts() {
        return new MergeCounts(records, loops, repeats, mirrored);
    }
}
