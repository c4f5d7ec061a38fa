package dev.ritz.nn;

import dev.ritz.kernel.Matrix;
import dev.ritz.support.BadInputException;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** All that training leaves behind, as named matrices, which must not change. It is what a model file keeps. */
public record Weights(SortedMap<String, Matrix> matrices) {
    public static final Weights NONE = new Weights(new TreeMap<>());

    public Weights {
        matrices = Collections.unmodifiableSortedMap(new TreeMap<>(matrices));
    }

    public Matrix get(String name) {
        Matrix found = matrices.get(name);
        if (found == null) {
            throw new BadInputException("The model has no weights named " + name + ", so it does not fit this graph.");
        }
        return found;
    }

    public Weights with(String name, Matrix matrix) {
        return with(Map.of(name, matrix));
    }

    public Weights with(Map<String, Matrix> more) {
        SortedMap<String, Matrix> all = new TreeMap<>(matrices);
        all.putAll(more);
        return new Weights(all);
    }

    /** How many numbers there are. */
    public long size() {
        return matrices.values().stream()
                .mapToLong(matrix -> matrix.values().length)
                .sum();
    }
}
