package dev.ritz.io.array;

import dev.ritz.io.text.Place;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a pickle says of one object of NumPy, SciPy or PyTorch: the name that makes it, its arguments and its state. */
final class PythonObject {
    /** Stands for a PyTorch storage, whose bytes are outside the pickle. */
    static final String STORAGE = "storage";

    private static final int MOST_DIMENSIONS = 32;
    private static final Pattern KNOWN = Pattern.compile("numpy\\.(?:ndarray|dtype|_?core\\.multiarray\\._reconstruct)"
            + "|scipy\\.sparse\\._?csr\\.csr_matrix|torch\\.\\w+Storage|torch\\._utils\\._rebuild_tensor_v2"
            + "|collections\\.(?:defaultdict|OrderedDict)|(?:__builtin__|builtins)\\.(?:list|bytes)|_codecs\\.encode");
    private static final Map<String, String> STORAGE_TYPES = Map.of(
            "LongStorage", "i8",
            "IntStorage", "i4",
            "ShortStorage", "i2",
            "CharStorage", "i1",
            "ByteStorage", "u1",
            "BoolStorage", "b1",
            "DoubleStorage", "f8",
            "FloatStorage", "f4",
            "HalfStorage", "f2");

    private final String name;
    private final Object[] arguments;
    private final Place place;
    private @Nullable Object state;

    PythonObject(String name, Object[] arguments, Place place) {
        this.name = name;
        this.arguments = arguments;
        this.place = place;
    }

    static boolean isKnown(String module, String name) {
        return KNOWN.matcher(module + "." + name).matches();
    }

    Object call(Object[] with) {
        return switch (name) {
            case "defaultdict", "OrderedDict" -> new HashMap<>();
            case "bytes" -> "";
            // Protocol 2 has no bytes, and spells them as Latin-1 text.
            case "encode" -> with[0];
            default -> new PythonObject(name, with, place);
        };
    }

    void setState(Object state) {
        this.state = state;
    }

    /** An entry of the object's {@code __dict__}. */
    @Nullable
    Object field(String key) {
        return expect(state, Map.class).get(key);
    }

    boolean isArray() {
        return name.equals("_reconstruct") || isTensor();
    }

    boolean isTensor() {
        return name.equals("_rebuild_tensor_v2");
    }

    /** A NumPy array, whose state is (version, shape, type, Fortran order, bytes). */
    NumericArray toArray() {
        Object[] parts = expect(state, Object[].class);
        PythonObject type = item(parts, 2, PythonObject.class);
        boolean bigEndian =
                item(expect(type.state, Object[].class), 1, String.class).equals(">");
        byte[] bytes = item(parts, 4, Object.class) instanceof String text
                ? text.getBytes(StandardCharsets.ISO_8859_1)
                : item(parts, 4, byte[].class);
        return NumericArray.packed(
                place,
                ElementType.of(item(type.arguments, 0, String.class), place),
                ByteBuffer.wrap(bytes).order(bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN),
                sizes(parts[1]),
                item(parts, 3, Boolean.class));
    }

    /** A tensor, whose arguments are (storage, offset, shape, strides), over the bytes of its storage. */
    NumericArray toArray(byte[] stored) {
        int[] shape = sizes(item(arguments, 2, Object.class));
        int[] strides = sizes(item(arguments, 3, Object.class));
        if (shape.length != strides.length) {
            throw place.bad("a tensor in it is damaged");
        }
        ByteBuffer bytes = ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
        return new NumericArray(place, storageType(), bytes, shape, strides, size(arguments[1]));
    }

    /** A tensor's storage is ("storage", type, key, device, count). */
    String storageKey() {
        return item(item(arguments, 0, PythonObject.class).arguments, 2, String.class);
    }

    ElementType storageType() {
        String type = item(item(arguments, 0, PythonObject.class).arguments, 1, PythonObject.class).name;
        return ElementType.of(STORAGE_TYPES.getOrDefault(type, type), place);
    }

    int[] sizes(@Nullable Object tuple) {
        Object[] items = expect(tuple, Object[].class);
        if (items.length > MOST_DIMENSIONS) {
            throw place.bad("an array in it has more than " + MOST_DIMENSIONS + " dimensions");
        }
        return Arrays.stream(items).mapToInt(this::size).toArray();
    }

    private int size(Object number) {
        double size = expect(number, Number.class).doubleValue();
        if (!(size >= 0 && size <= Integer.MAX_VALUE)) {
            throw place.bad("an array in it is damaged, or beyond the limit of 2 GB");
        }
        return (int) size;
    }

    private <T> T item(Object[] tuple, int index, Class<T> type) {
        return expect(index < tuple.length ? tuple[index] : null, type);
    }

    <T> T expect(@Nullable Object value, Class<T> type) {
        if (value == null || !type.isInstance(value)) {
            throw place.bad("an array in it is damaged");
        }
        return type.cast(value);
    }
}
