package dev.ritz.model;

import dev.ritz.graph.Pairs;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/**
 * Keeps what every epoch needs of some pairs, as far as a budget of memory goes, and computes any other anew each time.
 * What is kept changes no result. Immutable.
 */
public final class PairCache<T extends PairCache.Entry> {
    /** Pairs in one call of the computation: enough to fill the lanes of a vector. */
    public static final int GROUP = 8;

    /** Pairs computed between two looks at the budget. */
    private static final int ROUND = 128;

    private static final int HEAP_PARTS = 4;

    private final Function<Pairs, List<T>> compute;
    private final Long2ObjectMap<T> kept = new Long2ObjectOpenHashMap<>();

    /** What is kept for one pair. */
    public interface Entry {
        long bytes();
    }

    /** Keeps nothing. The computation must give a pair the same result in any company. */
    public PairCache(Function<Pairs, List<T>> compute) {
        this.compute = compute;
    }

    /** A quarter of the heap. */
    public static long usualBudget() {
        return Runtime.getRuntime().maxMemory() / HEAP_PARTS;
    }

    /** A cache of the same computation that keeps as many of the first pairs as fit. */
    public PairCache<T> keeping(Pairs pairs, long budgetBytes, Job job) {
        PairCache<T> filled = new PairCache<>(compute);
        long bytes = 0;
        try (Progress.Stage stage = job.progress().begin("Preparing subgraphs", pairs.size())) {
            for (int from = 0; from < pairs.size() && bytes <= budgetBytes; from += ROUND) {
                List<T> entries = get(pairs.slice(from, Math.min(pairs.size(), from + ROUND)), job);
                for (int i = 0; i < entries.size(); i++) {
                    bytes += entries.get(i).bytes();
                    if (bytes <= budgetBytes) {
                        filled.kept.put(pairs.packed(from + i), entries.get(i));
                    }
                }
                stage.advance(entries.size());
            }
        }
        return filled;
    }

    public List<T> get(Pairs pairs, Job job) {
        List<T> entries = new ArrayList<>(pairs.size());
        Pairs.Builder missing = new Pairs.Builder();
        for (int i = 0; i < pairs.size(); i++) {
            T entry = kept.get(pairs.packed(i));
            entries.add(entry);
            if (entry == null) {
                missing.add(pairs.source(i), pairs.target(i));
            }
        }
        if (missing.size() > 0) {
            Iterator<T> computed = inGroups(missing.build(), job).iterator();
            entries.replaceAll(entry -> entry == null ? computed.next() : entry);
        }
        return entries;
    }

    private List<T> inGroups(Pairs pairs, Job job) {
        List<T> entries = new ArrayList<>(pairs.size());
        job.map(
                        (pairs.size() + GROUP - 1) / GROUP,
                        i -> compute.apply(pairs.slice(i * GROUP, Math.min(pairs.size(), (i + 1) * GROUP))))
                .forEach(entries::addAll);
        return entries;
    }
}
