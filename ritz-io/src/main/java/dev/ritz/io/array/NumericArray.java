package dev.ritz.io.array;

import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/**
 * An immutable array of NumPy or PyTorch with any number of dimensions. Elements are indexed in row-major order, however
 * the file stores them: element (i, j, k) of shape (a, b, c) has the index {@code (i * b + j) * c + k}.
 */
public final class NumericArray {
    private final Place place;
    private final ElementType type;
    private final ByteBuffer bytes;
    private final int[] shape;
    private final int[] strides;
    private final int offset;
    private final int size;

    /** A view of stored elements. Strides and offset count elements. */
    NumericArray(Place place, ElementType type, ByteBuffer bytes, int[] shape, int[] strides, int offset) {
        this.place = place;
        this.type = type;
        this.bytes = bytes;
        this.shape = shape;
        this.strides = strides;
        this.offset = offset;
        double count = Arrays.stream(shape).asDoubleStream().reduce(1, (a, b) -> a * b);
        double last = offset;
        for (int axis = 0; axis < shape.length; axis++) {
            last += (shape[axis] - 1.0) * strides[axis];
        }
        int stored = bytes.capacity() / type.size();
        if (count > stored || (count > 0 && last >= stored)) {
            throw place.bad("the file is cut short or damaged: an array of shape " + describeShape() + " has only "
                    + Phrases.count(stored, "element"));
        }
        size = (int) count;
    }

    /** Elements without gaps, with the last index or (in Fortran's order) the first changing fastest. */
    static NumericArray packed(Place place, ElementType type, ByteBuffer bytes, int[] shape, boolean fortran) {
        int[] strides = new int[shape.length];
        long stride = 1;
        for (int step = 0; step < shape.length; step++) {
            int axis = fortran ? step : shape.length - 1 - step;
            strides[axis] = (int) stride;
            stride = Math.min(Integer.MAX_VALUE, stride * shape[axis]);
        }
        return new NumericArray(place, type, bytes, shape, strides, 0);
    }

    public Place place() {
        return place;
    }

    public int[] shape() {
        return shape.clone();
    }

    /** As Python prints it: (227, 500, 2). */
    public String describeShape() {
        return Arrays.toString(shape).replace('[', '(').replace(']', ')');
    }

    /** The number of elements. */
    public int size() {
        return size;
    }

    /** An element that must be finite. */
    public double get(int index) {
        double value = type.read(bytes, position(index));
        if (!Double.isFinite(value)) {
            throw place.bad(
                    "element " + index + " of the array of shape " + describeShape() + " is not a finite number");
        }
        return value;
    }

    /** An element that must be a whole number from 0 to {@code bound - 1}, such as a node's. */
    public int getIndex(int index, int bound) {
        double value = get(index);
        if (value < 0 || value >= bound || value != Math.rint(value)) {
            throw place.bad("element " + index + " of the array of shape " + describeShape() + " is "
                    + String.valueOf(value).replaceFirst("\\.0$", "") + ", not a whole number below "
                    + Phrases.number(bound));
        }
        return (int) value;
    }

    private int position(int index) {
        int rest = Objects.checkIndex(index, size);
        int element = offset;
        for (int axis = shape.length - 1; axis >= 0; axis--) {
            element += rest % shape[axis] * strides[axis];
            rest /= shape[axis];
        }
        return element * type.size();
    }

    /** The entries that are not zero. An array of one dimension is a column. */
    public CoordinateMatrix toMatrix() {
        if (shape.length != 1 && shape.length != 2) {
            throw place.bad("a matrix is needed, and this array has the shape " + describeShape());
        }
        int columns = shape.length == 1 ? 1 : shape[1];
        Limits.requireBacked(place, Math.max(shape[0], columns), "rows or columns", size);
        IntArrayList entryRows = new IntArrayList();
        IntArrayList entryColumns = new IntArrayList();
        DoubleArrayList values = new DoubleArrayList();
        for (int index = 0; index < size; index++) {
            double value = get(index);
            if (value != 0) {
                entryRows.add(index / columns);
                entryColumns.add(index % columns);
                values.add(value);
            }
        }
        return new CoordinateMatrix(
                shape[0], columns, entryRows.toIntArray(), entryColumns.toIntArray(), values.toDoubleArray());
    }
}
