package dev.ritz.evidence;

import dev.ritz.columns.Bins;
import dev.ritz.columns.Mixing;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the nodes whose bins in some columns have the largest product of lifts, in bounded time. Nodes are sorted by their
 * bins, column after column, so those that share the first few are a range: a trie, which a beam search descends. Safe
 * to share among threads.
 */
public final class BinIndex {
    /** The bound on one search. Fewer nodes than this are searched exactly. */
    private static final int COMPARED = 600;

    /** The ranges that are kept at each column, or more if they are small. */
    private static final int BEAM = 30;

    /** A range is split into at most so many, beside those that the query names. */
    public static final int BRANCHES = 64;

    private final List<Bins> columns;
    private final IntToDoubleFunction weight;
    private final int[] nodes;

    /** What one search looks for. */
    public interface Query {
        double lift(int column, int bin);

        /** A few bins that must not be missed in a column that has many. */
        IntStream likelyBins(int column);
    }

    private record Range(int from, int to, double lift) {}

    /** The strongest column must come first. A node's product is multiplied by its weight. */
    public BinIndex(List<Bins> columns, IntStream of, IntToDoubleFunction weight) {
        this.columns = columns;
        this.weight = weight;
        nodes = of.toArray();
        IntArrays.mergeSort(nodes, (u, v) -> {
            for (Bins bins : columns) {
                if (bins.of(u) != bins.of(v)) {
                    return Integer.compare(bins.of(u), bins.of(v));
                }
            }
            return Double.compare(weight.applyAsDouble(v), weight.applyAsDouble(u));
        });
    }

    /** The query for what goes with a node's own values. */
    public static Query queryOf(List<Mixing> mixings, int node) {
        return new Query() {
            @Override
            public double lift(int column, int bin) {
                return mixings.get(column).liftOfBin(node, bin);
            }

            @Override
            public IntStream likelyBins(int column) {
                return mixings.get(column).likelyBins(node, BRANCHES);
            }
        };
    }

    /** Offers nodes with their weighted products. */
    public void search(Query query, BestNodes best) {
        List<Range> beam = List.of(new Range(0, nodes.length, 1));
        int depth = 0;
        for (; depth < columns.size() && sizeOf(beam) > COMPARED; depth++) {
            beam = descend(beam, depth, query);
        }
        List<Int2DoubleOpenHashMap> lifts = Stream.generate(Int2DoubleOpenHashMap::new)
                .limit(columns.size())
                .toList();
        int most = sizeOf(beam) > COMPARED ? COMPARED / Math.min(BEAM / 4, beam.size()) : COMPARED;
        int left = COMPARED;
        for (Range range : beam) {
            for (int i = range.from; i < Math.min(range.to, range.from + most) && left > 0; i++, left--) {
                double product = range.lift * weight.applyAsDouble(nodes[i]);
                for (int column = depth; column < columns.size(); column++) {
                    product *= lift(query, column, columns.get(column).of(nodes[i]), lifts.get(column));
                }
                best.offer(nodes[i], (float) product);
            }
        }
    }

    private static double lift(Query query, int column, int bin, Int2DoubleOpenHashMap known) {
        double lift = known.get(bin);
        if (lift == 0) {
            lift = query.lift(column, bin);
            known.put(bin, lift);
        }
        return lift;
    }

    private static int sizeOf(List<Range> ranges) {
        return ranges.stream().mapToInt(range -> range.to - range.from).sum();
    }

    /** The best parts of the ranges by one more column, best first. */
    private List<Range> descend(List<Range> beam, int column, Query query) {
        Bins bins = columns.get(column);
        Int2DoubleOpenHashMap lifts = new Int2DoubleOpenHashMap();
        List<Range> parts = new ArrayList<>();
        for (Range range : beam) {
            IntConsumer addPart = bin -> {
                int from = firstAbove(bins, range, bin - 1);
                int to = firstAbove(bins, range, bin);
                if (from < to) {
                    parts.add(new Range(from, to, range.lift * lift(query, column, bin, lifts)));
                }
            };
            int at = range.from;
            for (int branch = 0; branch < BRANCHES && at < range.to; branch++) {
                addPart.accept(bins.of(nodes[at]));
                at = parts.get(parts.size() - 1).to;
            }
            if (at < range.to) {
                int next = bins.of(nodes[at]);
                query.likelyBins(column).filter(bin -> bin >= next).distinct().forEach(addPart);
            }
        }
        parts.sort(Comparator.comparingDouble(part -> -part.lift));
        int kept = 0;
        for (int size = 0; kept < parts.size() && (kept < BEAM || size < COMPARED / 2); kept++) {
            size += parts.get(kept).to - parts.get(kept).from;
        }
        return parts.subList(0, kept);
    }

    private int firstAbove(Bins bins, Range range, int bin) {
        int at = range.from;
        for (int step = Integer.highestOneBit(range.to - range.from); step > 0; step /= 2) {
            at += at + step <= range.to && bins.of(nodes[at + step - 1]) <= bin ? step : 0;
        }
        return at;
    }
}
