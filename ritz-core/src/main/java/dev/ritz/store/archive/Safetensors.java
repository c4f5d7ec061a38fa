package dev.ritz.store.archive;

import dev.ritz.kernel.Table;
import dev.ritz.storage.ByteArray;
import dev.ritz.storage.LongArray;
import dev.ritz.storage.MappedBytes;
import dev.ritz.storage.NumberArray;
import dev.ritz.storage.NumberType;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/**
 * A {@link Table} in the safetensors format: the length of a JSON header, the header, and the arrays back to back, all
 * little-endian. Reading throws {@link IllegalArgumentException} for a header that does not describe its bytes.
 */
public final class Safetensors {
    /** Far above any header that Ritz writes, so a longer one is damage and is not read into memory. */
    private static final int MOST_HEADER_BYTES = 1 << 24;

    private Safetensors() {}

    /** The widest numbers come first, so that each starts at a multiple of its width. */
    public static void write(Table table, OutputStream out) throws IOException {
        List<Map.Entry<String, Table.Shaped>> arrays = table.arrays().entrySet().stream()
                .sorted(Comparator.comparingInt(
                        named -> -named.getValue().numbers().type().width()))
                .toList();
        Map<String, Object> header = new LinkedHashMap<>();
        long offset = 0;
        for (Map.Entry<String, Table.Shaped> named : arrays) {
            NumberArray numbers = named.getValue().numbers();
            header.put(
                    named.getKey(),
                    new TreeMap<>(Map.of(
                            "dtype",
                            numbers.type().name(),
                            "shape",
                            named.getValue().shape(),
                            "data_offsets",
                            List.of(offset, offset + numbers.bytes()))));
            offset += numbers.bytes();
        }
        byte[] json = Json.MAPPER.writeValueAsBytes(header);
        byte[] padded = Arrays.copyOf(json, (json.length + 7) / 8 * 8);
        Arrays.fill(padded, json.length, padded.length, (byte) ' ');
        LongArray.wrap(padded.length).writeTo(out);
        out.write(padded);
        for (Map.Entry<String, Table.Shaped> named : arrays) {
            named.getValue().numbers().writeTo(out);
        }
    }

    /** Gives the next numbers of the bytes. */
    private interface Source {
        NumberArray next(NumberType type, long at, long length) throws IOException;
    }

    /** Nothing is allocated for an array that would not fit in {@code size} bytes. */
    public static Table read(InputStream in, long size) throws IOException {
        return parse((type, at, length) -> type.read(in, length), size);
    }

    /** Reads only the header, and leaves the arrays in place. */
    static Table map(MappedBytes file, long start, long size) throws IOException {
        return parse((type, at, length) -> type.in(file, start + at, length), size);
    }

    private static Table parse(Source source, long size) throws IOException {
        long headerBytes = ((LongArray) source.next(NumberType.I64, 0, 1)).get(0);
        require(headerBytes > 0 && headerBytes <= Math.min(size, MOST_HEADER_BYTES), "a header has a wrong length");
        byte[] header = ((ByteArray) source.next(NumberType.I8, Long.BYTES, headerBytes)).toArray(0, (int) headerBytes);
        List<Map.Entry<String, JsonNode>> entries = Json.MAPPER.readTree(header).properties().stream()
                .filter(entry -> !entry.getKey().equals("__metadata__"))
                .sorted(Comparator.comparingLong(entry -> offset(entry.getValue(), 0) + offset(entry.getValue(), 1)))
                .toList();
        SortedMap<String, Table.Shaped> arrays = new TreeMap<>();
        long first = Long.BYTES + headerBytes;
        long at = 0;
        for (Map.Entry<String, JsonNode> entry : entries) {
            JsonNode about = entry.getValue();
            NumberType type = NumberType.valueOf(about.required("dtype").asString());
            List<Long> shape =
                    about.required("shape").valueStream().map(JsonNode::asLong).toList();
            long length = shape.stream().reduce(1L, Math::multiplyExact);
            long end = Math.addExact(at, Math.multiplyExact(length, type.width()));
            require(
                    offset(about, 0) == at && offset(about, 1) == end && length >= 0 && end <= size - first,
                    "the array " + entry.getKey() + " is out of place");
            arrays.put(entry.getKey(), new Table.Shaped(source.next(type, first + at, length), shape));
            at = end;
        }
        return new Table(arrays);
    }

    private static long offset(JsonNode about, int which) {
        return about.required("data_offsets").required(which).asLong();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
