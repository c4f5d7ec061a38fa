package dev.ritz.io.output;

import dev.ritz.NodeVectors;
import dev.ritz.graph.Side;
import dev.ritz.io.array.Npy;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The vectors of a model's nodes: first those of the sources, then those of the targets, each in the order of their names. */
public final class VectorRows {
    private final NodeVectors vectors;
    private final List<Entry> entries;

    private record Entry(String node, Side end) {}

    public VectorRows(NodeVectors vectors) {
        this(vectors, vectors::names);
    }

    /** Of some nodes for each end. */
    public VectorRows(NodeVectors vectors, Function<Side, List<String>> nodes) {
        this.vectors = vectors;
        entries = Stream.of(Side.values())
                .flatMap(end -> nodes.apply(end).stream().map(node -> new Entry(node, end)))
                .toList();
    }

    /** The columns {@code node} and {@code role}, and one for each dimension. */
    public Rows rows() {
        return rows(vectors.dimensions());
    }

    /** Says whose each row of the {@linkplain #writeArray array} is. */
    public Rows index() {
        return rows(0);
    }

    private Rows rows(int width) {
        return Rows.of(
                Stream.concat(
                                Stream.of("node", "role"),
                                IntStream.rangeClosed(1, width).mapToObj(k -> "v" + k))
                        .toList(),
                Stream.concat(
                                Stream.of(ColumnType.TEXT, ColumnType.TEXT),
                                Collections.nCopies(width, ColumnType.REAL).stream())
                        .toList(),
                entries.stream().map(entry -> {
                    List<@Nullable Object> cells = new ArrayList<>(
                            Rows.row(entry.node, entry.end.name().toLowerCase(Locale.ROOT)));
                    float[] vector = vectors.of(entry.end, entry.node);
                    IntStream.range(0, width).forEach(k -> cells.add(vector[k]));
                    return cells;
                }));
    }

    /** A NumPy matrix of 32-bit floats. */
    public void writeArray(OutputStream out) throws IOException {
        Npy.writeHeader("<f4", new int[] {entries.size(), vectors.dimensions()}, out);
        ByteBuffer row = ByteBuffer.allocate(Float.BYTES * vectors.dimensions()).order(ByteOrder.LITTLE_ENDIAN);
        for (Entry entry : entries) {
            row.asFloatBuffer().put(vectors.of(entry.end, entry.node));
            out.write(row.array());
        }
    }
}
