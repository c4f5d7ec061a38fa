package dev.ritz.kernel;

import dev.ritz.storage.ByteArray;
import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.FloatArray;
import dev.ritz.storage.IntArray;
import dev.ritz.storage.LongArray;
import dev.ritz.storage.NumberArray;
import dev.ritz.storage.TextArray;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Named arrays that belong together, such as a graph's leading eigenvalues and their vectors. Immutable. A name that is
 * absent, or holds another kind of array, is an {@link IllegalArgumentException}.
 */
public record Table(SortedMap<String, Shaped> arrays) {
    public static final Table EMPTY = new Table(new TreeMap<>());

    /** An array, and the lengths of its axes. */
    public record Shaped(NumberArray numbers, List<Long> shape) {}

    public Table {
        arrays = Collections.unmodifiableSortedMap(new TreeMap<>(arrays));
    }

    public static Table of(Map<String, Matrix> matrices) {
        Table table = EMPTY;
        for (Map.Entry<String, Matrix> named : matrices.entrySet()) {
            table = table.with(named.getKey(), named.getValue());
        }
        return table;
    }

    private Table with(String name, Shaped array) {
        SortedMap<String, Shaped> more = new TreeMap<>(arrays);
        more.put(name, array);
        return new Table(more);
    }

    public Table with(String name, NumberArray vector) {
        return with(name, new Shaped(vector, List.of(vector.length())));
    }

    public Table with(String name, Matrix matrix) {
        return with(name, StoredMatrix.of(matrix));
    }

    public Table with(String name, StoredMatrix matrix) {
        return with(name, new Shaped(matrix.values(), List.of((long) matrix.rows(), (long) matrix.columns())));
    }

    public Table with(String name, SparseMatrix matrix) {
        return with(
                name,
                EMPTY.with("offsets", matrix.offsets())
                        .with("columns", matrix.indices())
                        .with("values", matrix.values())
                        .with("width", IntArray.wrap(matrix.columns())));
    }

    public Table with(String name, TextArray texts) {
        return with(name, EMPTY.with("ends", texts.ends()).with("utf16", texts.bytes()));
    }

    /** With all the arrays of another, whose names follow this one and a point. */
    public Table with(String name, Table part) {
        SortedMap<String, Shaped> more = new TreeMap<>(arrays);
        part.arrays.forEach((inner, array) -> more.put(name + "." + inner, array));
        return new Table(more);
    }

    /** What was added as one table under a name; empty if nothing was. */
    public Table part(String name) {
        SortedMap<String, Shaped> own = new TreeMap<>();
        arrays.subMap(name + ".", name + "/")
                .forEach((full, array) -> own.put(full.substring(name.length() + 1), array));
        return new Table(own);
    }

    public boolean has(String name) {
        return arrays.containsKey(name);
    }

    public boolean isEmpty() {
        return arrays.isEmpty();
    }

    private <T extends NumberArray> T get(String name, Class<T> type) {
        Shaped found = arrays.get(name);
        if (found == null || !type.isInstance(found.numbers)) {
            throw new IllegalArgumentException("the array " + name + " is missing");
        }
        return type.cast(found.numbers);
    }

    public IntArray ints(String name) {
        return get(name, IntArray.class);
    }

    public LongArray longs(String name) {
        return get(name, LongArray.class);
    }

    public FloatArray floats(String name) {
        return get(name, FloatArray.class);
    }

    public DoubleArray doubles(String name) {
        return get(name, DoubleArray.class);
    }

    public TextArray texts(String name) {
        return new TextArray(longs(name + ".ends"), get(name + ".utf16", ByteArray.class));
    }

    public StoredMatrix rows(String name) {
        Shaped found = arrays.get(name);
        if (found == null || found.shape.size() != 2) {
            throw new IllegalArgumentException("the matrix " + name + " is missing");
        }
        return new StoredMatrix(
                Math.toIntExact(found.shape.get(0)), Math.toIntExact(found.shape.get(1)), found.numbers);
    }

    /** A matrix on the heap, which must not be changed. */
    public Matrix dense(String name) {
        return rows(name).toMatrix();
    }

    /** Of a table that has nothing else. */
    public SortedMap<String, Matrix> matrices() {
        SortedMap<String, Matrix> matrices = new TreeMap<>();
        arrays.keySet().forEach(name -> matrices.put(name, dense(name)));
        return matrices;
    }

    public SparseMatrix sparse(String name) {
        return new SparseMatrix(
                ints(name + ".width").get(0),
                ints(name + ".offsets"),
                ints(name + ".columns"),
                floats(name + ".values"));
    }
}
