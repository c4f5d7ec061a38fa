package dev.ritz.sampling;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Matrices that are dear to compute and follow from one {@link View} alone, whatever the seed or the settings. A model
 * file keeps them. Safe to share among threads: two may compute one matrix at once, to the same result.
 */
public final class Memo {
    private final Map<String, Matrix> dense;
    private final Map<String, SparseMatrix> sparse;

    public Memo() {
        this(Map.of(), Map.of());
    }

    public Memo(Map<String, Matrix> dense, Map<String, SparseMatrix> sparse) {
        this.dense = new ConcurrentHashMap<>(dense);
        this.sparse = new ConcurrentHashMap<>(sparse);
    }

    public Matrix dense(String name, Supplier<Matrix> compute) {
        return recall(dense, name, compute);
    }

    public SortedMap<String, Matrix> allDense() {
        return new TreeMap<>(dense);
    }

    public SparseMatrix sparse(String name, Supplier<SparseMatrix> compute) {
        return recall(sparse, name, compute);
    }

    public SortedMap<String, SparseMatrix> allSparse() {
        return new TreeMap<>(sparse);
    }

    /** Not {@code computeIfAbsent}, which would hold a lock through minutes of parallel work. */
    private static <T> T recall(Map<String, T> known, String name, Supplier<T> compute) {
        T found = known.get(name);
        if (found == null) {
            found = compute.get();
            known.put(name, found);
        }
        return found;
    }
}
