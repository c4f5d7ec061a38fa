package dev.ritz.graph;

import java.util.stream.IntStream;

/**
 * Applies the rules of {@link NetworkBuilder} to records that come numbered and sorted by their ends, holding those of
 * one link at a time. Several machines can so merge a run of the links each. A {@link WeightFilter} is
 * then applied to all the runs together.
 */
public final class SortedMerger {
    private final LinkRecords copies = new LinkRecords();
    private final LinkMerger merger;
    private int first;
    private int second;

    /**
     * The distinct links of a run.
     *
     * @param values has weights, whether or not the whole graph will
     * @param repeated whether some link was listed again, which gives the whole graph weights
     */
    public record Run(Pairs links, LinkValues values, boolean repeated) {}

    public SortedMerger(NodeNames names, Merge merge, boolean timed) {
        merger = new LinkMerger(names::name, merge, timed ? 0 : Double.NaN);
    }

    /**
     * Adds a record, with its ends in the order in which a {@link Graph} keeps them.
     *
     * @param turned whether it listed them the other way round
     * @param time NaN in a graph without times
     */
    public void add(int source, int target, boolean turned, double weight, double time) {
        if (source != first || target != second) {
            endLink();
            first = source;
            second = target;
        }
        copies.add(turned ? target : source, turned ? source : target, weight, time);
    }

    public Run finish() {
        endLink();
        return new Run(merger.links(), merger.values(true), merger.repeated());
    }

    private void endLink() {
        if (copies.size() > 0) {
            merger.add(first, second, copies, IntStream.range(0, copies.size()).toArray());
            copies.clear();
        }
    }
}
