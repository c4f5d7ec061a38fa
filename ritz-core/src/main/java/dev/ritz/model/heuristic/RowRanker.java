package dev.ritz.model.heuristic;

import dev.ritz.graph.Graph;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.retrieval.PopularNodes;
import dev.ritz.support.Pool;
import it.unimi.dsi.fastutil.doubles.DoubleHeapPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** Ranks the targets that a {@link Row} reaches by their scores, ties in key order, and then the rest by popularity. */
final class RowRanker implements Ranker {
    /** Wider than rounding, so that no target that might tie with the last place is dropped. */
    private static final double MARGIN = 1 - 1e-10;

    private final Graph graph;
    private final Pool<Row> rows;
    private final PopularNodes popular;

    RowRanker(Graph graph, Supplier<Row> rows) {
        this.graph = graph;
        this.rows = new Pool<>(rows);
        popular = new PopularNodes(graph);
    }

    @Override
    public Ranking top(int source, int count, IntPredicate allowed) {
        return rows.with(row -> top(row, source, count, allowed));
    }

    private Ranking top(Row row, int source, int count, IntPredicate allowed) {
        Ranking.Builder ranking = new Ranking.Builder(count, allowed);
        int[] best = contenders(row, source, count, allowed);
        ranking.addTier(best, scores(row, best));
        IntLinkedOpenHashSet seen = new IntLinkedOpenHashSet(best);
        for (long wanted = count; !ranking.isFull(); wanted *= 4) {
            int before = seen.size();
            popular.fill(source, seen, (int) Math.min(wanted, graph.nodeCount()));
            if (seen.size() == before) {
                break;
            }
            int[] tier = Arrays.copyOfRange(seen.toIntArray(), before, seen.size());
            ranking.addTier(tier, scores(row, tier));
        }
        return ranking.build();
    }

    private static double[] scores(Row row, int[] targets) {
        return Arrays.stream(targets)
                .mapToDouble(target -> Tally.rounded(row.score(target)))
                .toArray();
    }

    /** The allowed targets that score above zero and about as high as the last place or higher, in key order. */
    private int[] contenders(Row row, int source, int count, IntPredicate allowed) {
        DoubleHeapPriorityQueue highest = new DoubleHeapPriorityQueue();
        IntArrayList kept = new IntArrayList();
        double bar = Double.MIN_VALUE;
        for (int target : row.reach(source)) {
            double score = row.score(target);
            if (score >= bar && graph.couldAdd(source, target) && allowed.test(target)) {
                kept.add(target);
                highest.enqueue(score);
                if (highest.size() >= count) {
                    bar = MARGIN * highest.dequeueDouble();
                }
            }
        }
        double last = bar;
        return kept.intStream()
                .filter(target -> row.score(target) >= last)
                .sorted()
                .toArray();
    }

    @Override
    public int[] candidates(int source) {
        return rows.with(row -> contenders(row, source, Integer.MAX_VALUE, target -> true));
    }
}
