package dev.ritz.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows that name one pair, and what they make of it once they are merged by the rules of {@link NetworkBuilder}.
 *
 * @param values those of a single link
 * @param kind why it is no link; null for a link, and for a pair of which nothing is known
 */
record ListedPair(List<Row> rows, LinkValues values, Negatives.@Nullable Kind kind) {
    static final ListedPair UNKNOWN = new ListedPair(List.of(), LinkValues.NONE, null);

    /** {@code turned} is whether it names the ends in the other order. Without times, all have the time 0. */
    record Row(boolean turned, double weight, double time) {}

    static ListedPair ofNonLink(double time) {
        return new ListedPair(
                List.of(),
                new LinkValues(new float[] {0}, new double[] {time}, new double[] {time}),
                Negatives.Kind.NON_LINK);
    }

    /** A network keeps no rows, so these are one for each moment of the link, and merge to the weights that it had then. */
    static ListedPair of(LinkValues one, Negatives.@Nullable Kind kind, Merge merge, boolean turned) {
        double[] times = one.timed() ? one.eventTimes(0, Integer.MAX_VALUE) : new double[1];
        List<Row> rows = new ArrayList<>();
        double before = 0;
        for (int i = 0; i < times.length; i++) {
            double then = i < one.history().weights().size() && one.weighted()
                    ? one.history().weights().get(i)
                    : one.weight(0);
            double weight = switch (merge) {
                case SUM -> one.weighted() ? then - before : 1;
                case MEAN -> (i + 1) * then - i * before;
                case LATEST -> then;
            };
            rows.add(new Row(turned, weight, times[i]));
            before = then;
        }
        return new ListedPair(rows, one, kind);
    }

    boolean isLink() {
        return kind == null && !rows.isEmpty();
    }

    /** With more rows. The names of nodes are for a refusal. */
    ListedPair plus(
            List<Row> more,
            IntFunction<String> names,
            LinkKey key,
            Merge merge,
            Function<Float, Negatives.@Nullable Kind> kindOf) {
        List<Row> all = new ArrayList<>(rows);
        all.addAll(more);
        LinkRecords records = new LinkRecords();
        all.forEach(one -> records.add(one.turned ? 1 : 0, one.turned ? 0 : 1, one.weight, one.time));
        LinkMerger merger = new LinkMerger(names, merge, 0);
        merger.addLink(
                key.head(), key.tail(), records, IntStream.range(0, all.size()).toArray());
        LinkValues merged = merger.values(/* weighted= */ true);
        return new ListedPair(all, merged, kindOf.apply(merged.weight(0)));
    }
}
