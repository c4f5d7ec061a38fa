package dev.ritz.io.table;

import dev.ritz.io.text.Input;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Place;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberOutput;

/**
 * A data frame as the Python package hands it over. It has no quoting, comments or header to guess at, and each distinct
 * cell is spelled once, which makes it quicker to write and to read than text.
 *
 * <p>After {@link #MAGIC} come the number of rows, the names of the columns, and for each column a letter and a list of its
 * distinct cells. A list starts with its length. One of texts (T) goes on with the bytes that each takes, and the texts in
 * UTF-8. Reals (R) and seconds since 1970 (S) have 64 bits each, since Python is slow to spell them. Then each row has a
 * number for each column: the place of its cell in the list, or -1 for an empty one. Numbers have 32 bits, the highest
 * byte first.
 */
final class FrameTable {
    static final String MAGIC = "RITZ-FRAME 1\n";

    private final DataInputStream in;
    private final Place file;
    private final int rowCount;
    private final List<String> columns;
    private final List<IntFunction<String>> cells = new ArrayList<>();
    private final ByteBuffer codes;
    private int rowsRead;

    private FrameTable(Input input) throws IOException {
        in = new DataInputStream(input.bytes());
        file = Place.ofRows(input.place().file());
        in.skipNBytes(MAGIC.length());
        rowCount = below(Integer.MAX_VALUE, in.readInt());
        columns = texts(Limits.COLUMNS);
        if (columns.isEmpty()) {
            throw file.bad("it has no columns");
        }
        for (int column = 0; column < columns.size(); column++) {
            cells.add(distinctCells());
        }
        codes = ByteBuffer.allocate(Integer.BYTES * columns.size());
    }

    static Grid open(Input input) throws IOException {
        FrameTable frame = new FrameTable(input);
        return new Grid("data frame", frame.file, frame.columns, frame::next);
    }

    private IntFunction<String> distinctCells() throws IOException {
        byte kind = in.readByte();
        if (kind == 'T') {
            List<String> texts = texts(rowCount);
            return code -> texts.get(below(texts.size(), code));
        }
        int bytes = Long.BYTES * below(Integer.MAX_VALUE / Long.BYTES, in.readInt());
        ByteBuffer values = ByteBuffer.wrap(in.readNBytes(bytes));
        if (values.capacity() < bytes) {
            throw new EOFException();
        }
        IntUnaryOperator at = code -> Long.BYTES * below(bytes / Long.BYTES, code);
        return kind == 'R'
                ? code -> real(values.getDouble(at.applyAsInt(code)))
                : code -> moment(values.getLong(at.applyAsInt(code)));
    }

    /** As the package's {@code name_of} spells it, since it may be an id: the fewest digits, and no exponent. */
    private static String real(double number) {
        if (!Double.isFinite(number)) {
            return Double.toString(number);
        }
        if (number == Math.rint(number)) {
            return Math.abs(number) < 0x1p63 ? Long.toString((long) number) : new BigDecimal(number).toPlainString();
        }
        String digits = NumberOutput.toString(number, /* useFastWriter= */ true);
        return digits.contains("E")
                ? new BigDecimal(digits).stripTrailingZeros().toPlainString()
                : digits;
    }

    private String moment(long seconds) {
        try {
            LocalDateTime moment = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
            return seconds % 60 == 0 ? moment + ":00" : moment.toString();
        } catch (DateTimeException e) {
            throw file.bad("a date is out of range", e);
        }
    }

    /** The lists grow as they are read, so that a length which the file does not back takes no memory. */
    private List<String> texts(int most) throws IOException {
        int count = below(most + 1L, in.readInt());
        IntArrayList lengths = new IntArrayList();
        for (int i = 0; i < count; i++) {
            lengths.add(in.readInt());
        }
        List<String> texts = new ArrayList<>(count);
        for (int length : lengths.toIntArray()) {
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
            int code = codes.getInt(Integer.BYTES * column);
            row[column] = code == -1 ? "" : cells.get(column).apply(code);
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
