package dev.ritz.io.array;

import dev.ritz.io.text.Archive;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Place;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The pickles of benchmarks, read as data: nothing in them is run. */
public final class Pickles {
    private static final BigInteger TORCH_MAGIC = new BigInteger("1950a86a20f9469cfc6c", 16);

    private Pickles() {}

    /** A SciPy {@code csr_matrix}. */
    public static CoordinateMatrix readSparseMatrix(Path file) {
        return Input.read(file, input -> {
            if (!(DataUnpickler.next(all(input.bytes()), input.place()) instanceof PythonObject matrix)) {
                throw input.place().bad("the pickle does not hold a sparse matrix");
            }
            int[] shape = matrix.sizes(matrix.field("_shape"));
            NumericArray starts =
                    matrix.expect(matrix.field("indptr"), PythonObject.class).toArray();
            NumericArray indices =
                    matrix.expect(matrix.field("indices"), PythonObject.class).toArray();
            NumericArray data =
                    matrix.expect(matrix.field("data"), PythonObject.class).toArray();
            if (shape.length != 2
                    || shape[1] > Limits.FEATURES
                    || starts.size() != shape[0] + 1L
                    || indices.size() != data.size()) {
                throw input.place().bad("the parts of its sparse matrix do not fit together");
            }
            int[] rows = new int[data.size()];
            int[] columns = new int[data.size()];
            double[] values = new double[data.size()];
            int at = 0;
            for (int row = 0; row < shape[0]; row++) {
                for (int end = starts.getIndex(row + 1, data.size() + 1); at < end; at++) {
                    rows[at] = row;
                    columns[at] = indices.getIndex(at, shape[1]);
                    values[at] = data.get(at);
                }
            }
            return new CoordinateMatrix(shape[0], shape[1], rows, columns, values);
        });
    }

    /** A dict from whole numbers to lists of them. */
    public static Map<Integer, int[]> readLists(Path file) {
        return Input.read(file, input -> {
            byte[] bytes = input.bytes().readAllBytes();
            Map<Integer, int[]> lists = new TreeMap<>();
            long entries = 0;
            for (var entry : dict(DataUnpickler.next(new ByteArrayInputStream(bytes), input.place()), input.place())
                    .entrySet()) {
                // A list that the pickle only refers to again and again would outgrow the file.
                if (!(entry.getKey() instanceof Integer key
                        && entry.getValue() instanceof List<?> list
                        && entries + list.size() <= bytes.length
                        && list.stream().allMatch(Integer.class::isInstance))) {
                    throw input.place().bad("the pickle does not hold lists of node numbers");
                }
                entries += list.size();
                lists.put(key, list.stream().mapToInt(Integer.class::cast).toArray());
            }
            return lists;
        });
    }

    /**
     * The tensors and NumPy arrays in a dict that {@code torch.save} wrote, in its zip form or its legacy one. Those of
     * a dict within it are named as {@code outer/inner}.
     */
    public static Map<String, NumericArray> readTorch(Path file) {
        return Input.read(
                file,
                input -> input.startsWith("PK")
                        ? input.asFile(
                                zip -> Archive.read(zip, input.place(), archive -> readZipped(archive, input.place())))
                        : readLegacy(all(input.bytes()), input.place()));
    }

    private static Map<String, NumericArray> readZipped(Archive archive, Place place) throws IOException {
        String pickle = archive.names().stream()
                .filter(name -> name.endsWith("/data.pkl"))
                .findFirst()
                .orElseThrow(() -> place.bad("this is not a file of torch.save"));
        Map<String, PythonObject> arrays =
                arraysIn(DataUnpickler.next(archive.entry(pickle, Pickles::all), place), place);
        Map<String, byte[]> storages = new HashMap<>();
        for (PythonObject array : arrays.values()) {
            if (array.isTensor() && !storages.containsKey(array.storageKey())) {
                String name = pickle.replaceFirst("\\.pkl$", "/") + array.storageKey();
                storages.put(array.storageKey(), archive.entry(name, InputStream::readAllBytes));
            }
        }
        return resolve(arrays, storages);
    }

    /** Five pickles (magic number, version, system, data, storage keys), then each storage's count and elements. */
    private static Map<String, NumericArray> readLegacy(ByteArrayInputStream bytes, Place place) throws IOException {
        if (!TORCH_MAGIC.equals(DataUnpickler.next(bytes, place))) {
            throw place.bad("this is not a file of torch.save");
        }
        DataUnpickler.next(bytes, place);
        DataUnpickler.next(bytes, place);
        Map<String, PythonObject> arrays = arraysIn(DataUnpickler.next(bytes, place), place);
        Map<String, byte[]> storages = new HashMap<>();
        for (Object key : DataUnpickler.next(bytes, place) instanceof List<?> keys ? keys : List.of()) {
            PythonObject tensor = arrays.values().stream()
                    .filter(array -> array.isTensor() && array.storageKey().equals(key))
                    .findFirst()
                    .orElseThrow(() -> place.bad("it holds a tensor that is not a value of its dict"));
            long count = Npy.readLength(bytes, Long.BYTES);
            if (count < 0 || count > bytes.available() / tensor.storageType().size()) {
                throw new EOFException();
            }
            storages.put(
                    tensor.storageKey(),
                    Npy.exactly(bytes, (int) count * tensor.storageType().size()));
        }
        return resolve(arrays, storages);
    }

    private static Map<String, PythonObject> arraysIn(Object data, Place place) {
        Map<String, PythonObject> arrays = new HashMap<>();
        // A dict that the pickle only refers to again and again would outgrow the file.
        Set<Object> opened = Collections.newSetFromMap(new IdentityHashMap<>());
        dict(data, place).forEach((key, value) -> {
            if (value instanceof PythonObject object && object.isArray()) {
                arrays.put(key.toString(), object);
            } else if (value instanceof Map<?, ?> inner) {
                if (!opened.add(inner)) {
                    throw place.bad("it holds one dict under two names");
                }
                inner.forEach((name, item) -> {
                    if (item instanceof PythonObject object && object.isArray()) {
                        arrays.put(key + "/" + name, object);
                    }
                });
            }
        });
        return arrays;
    }

    private static Map<String, NumericArray> resolve(Map<String, PythonObject> arrays, Map<String, byte[]> storages) {
        Map<String, NumericArray> resolved = new TreeMap<>();
        arrays.forEach((key, array) -> resolved.put(
                key,
                array.isTensor()
                        ? array.toArray(storages.getOrDefault(array.storageKey(), new byte[0]))
                        : array.toArray()));
        return resolved;
    }

    private static Map<?, ?> dict(Object data, Place place) {
        if (data instanceof Map<?, ?> dict) {
            return dict;
        }
        throw place.bad("the pickle does not hold a dict");
    }

    private static ByteArrayInputStream all(InputStream bytes) throws IOException {
        return new ByteArrayInputStream(bytes.readAllBytes());
    }
}
