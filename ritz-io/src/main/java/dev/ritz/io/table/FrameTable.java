package dev.ritz.io.table;

import dev.ritz.io.text.Input;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Place;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A data frame as the Python package hands it over. It has no quoting, comments or header to guess at, and each distinct
 * cell is spelled once, which makes it quicker to write and to read than text.
 *
 * <p>After {@link #MAGIC} come the number of rows, the names of the columns, and each column's distinct cells. Each of
 * these lists is its length, the bytes that each text takes, and the texts in UTF-8. Then each row has a number for each
 * column: the place of its cell in that column's list. All numbers have 32 bits, the highest byte first.
 */
final class FrameTable {
    static final String MAGIC = "RITZ-FRAME 1\n";

    private final DataInputStream in;
    private final Place file;
    private final int rowCount;
    private final List<String> columns;
    private final List<List<String>> cells = new ArrayList<>();
    private final ByteBuffer codes;
    private int rowsRead;

    private FrameTable(Input input) throws IOException {
        in = new DataInputStream(input.bytes());
        file = new Place(input.place().file(), "row", 0);
        in.skipNBytes(MAGIC.length());
        rowCount = below(Integer.MAX_VALUE, in.readInt());
        columns = texts(Limits.COLUMNS);
        if (columns.isEmpty()) {
            throw file.bad("it has no columns");
        }
        for (int column = 0; column < columns.size(); column++) {
            cells.add(texts(rowCount + 1));
        }
        codes = ByteBuffer.allocate(Integer.BYTES * columns.size());
    }

    static Grid open(Input input) throws IOException {
        FrameTable frame = new FrameTable(input);
        return new Grid("data frame", frame.file, (char) 0, frame.columns, List.of(), frame::next);
    }

    /** The lists grow as they are read, so that a length which the file does not back takes no memory. */
    private List<String> texts(int most) throws IOException {
        int count = below(most + 1L, in.readInt());
        List<Integer> lengths = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            lengths.add(in.readInt());
        }
        List<String> texts = new ArrayList<>(count);
        for (int length : lengths) {
            byte[] text = new byte[below(Limits.LINE_LENGTH + 1L, length)];
            in.readFully(text);
            texts.add(new String(text, StandardCharsets.UTF_8));
        }
        return texts;
    }

    private @Nullable Row next() {
        if (rowsRead == rowCount) {
            return null;
        }
        try {
            in.readFully(codes.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String[] row = new String[columns.size()];
        for (int column = 0; column < row.length; column++) {
            List<String> distinct = cells.get(column);
            row[column] = distinct.get(below(distinct.size(), codes.getInt(Integer.BYTES * column)));
        }
        return new Row(++rowsRead, List.of(row));
    }

    private int below(long limit, int number) {
        if (number < 0 || number >= limit) {
            throw file.bad("it is damaged, or passes the limit of a table's columns or of a cell's length");
        }
        return number;
    }
}
