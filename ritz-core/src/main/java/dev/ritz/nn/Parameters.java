package dev.ritz.nn;

import dev.ritz.kernel.Matrix;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Hashing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A network's parameters. The network asks for each by name and shape in its constructor, and gets a fresh one or a
 * stored one, so the same constructor serves training and loading.
 */
public final class Parameters {
    private final long seed;
    private final @Nullable Weights stored;
    private final List<Parameter> all = new ArrayList<>();

    private Parameters(long seed, @Nullable Weights stored) {
        this.seed = seed;
        this.stored = stored;
    }

    public static Parameters fresh(long seed) {
        return new Parameters(seed, null);
    }

    /** Shares the stored matrices, so these are for scoring only. */
    public static Parameters stored(Weights weights) {
        return new Parameters(0, weights);
    }

    /** Starts from a copy of some weights, to train them further. */
    public static Parameters copyOf(Weights weights) {
        SortedMap<String, Matrix> copies = new TreeMap<>();
        weights.matrices().forEach((name, matrix) -> copies.put(name, matrix.copy()));
        return stored(new Weights(copies));
    }

    public Parameter create(String name, int rows, int columns, Matrix.Entries initial) {
        if (all.stream().anyMatch(parameter -> parameter.name().equals(name))) {
            throw new IllegalArgumentException("Two parameters are named " + name);
        }
        Matrix value = stored == null ? Matrix.of(rows, columns, initial) : stored.get(name);
        if (value.rows() != rows || value.columns() != columns) {
            throw new BadInputException("The model does not fit this graph or its features: its " + name + " is "
                    + value + ", and " + rows + " x " + columns + " is needed.");
        }
        Parameter parameter = new Parameter(name, all.size(), value);
        all.add(parameter);
        return parameter;
    }

    public Parameter filled(String name, int rows, int columns, double value) {
        return create(name, rows, columns, (row, column) -> value);
    }

    /** Starts uniform in ±bound. */
    public Parameter uniform(String name, int rows, int columns, double bound) {
        SplittableRandom random = Hashing.random(seed, name);
        return create(name, rows, columns, (row, column) -> bound * (2 * random.nextDouble() - 1));
    }

    /** Starts uniform in ±√(6 / (rows + columns)) (Glorot and Bengio, 2010). */
    public Parameter glorot(String name, int rows, int columns) {
        return uniform(name, rows, columns, Math.sqrt(6.0 / (rows + columns)));
    }

    public Parameter gaussian(String name, int rows, int columns, double deviation) {
        long stream = Hashing.of(seed, name);
        return create(
                name, rows, columns, (row, column) -> deviation * Hashing.gaussian(Hashing.of(stream, row, column)));
    }

    public List<Parameter> all() {
        return Collections.unmodifiableList(all);
    }

    /** A copy of the present values. */
    public Weights snapshot() {
        SortedMap<String, Matrix> copies = new TreeMap<>();
        all.forEach(parameter -> copies.put(parameter.name(), parameter.value().copy()));
        return new Weights(copies);
    }
}
