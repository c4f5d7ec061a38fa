package dev.ritz.io.table;

import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of a query as rows of text, spelled as those of a typed file are. */
final class ResultRows {
    private final ResultSet result;
    private final int width;
    private final Place place;
    private long row;
    private boolean ended;

    private ResultRows(ResultSet result, int width, Place place) {
        this.result = result;
        this.width = width;
        this.place = place;
    }

    static Grid grid(ResultSet result, String product, Place place) throws SQLException {
        ResultSetMetaData columns = result.getMetaData();
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            names.add(columns.getColumnLabel(column));
        }
        return new Grid(product, place, names, new ResultRows(result, names.size(), place)::next);
    }

    private @Nullable Row next() {
        try {
            ended = ended || !result.next();
            if (ended) {
                return null;
            }
            String[] cells = new String[width];
            for (int column = 0; column < width; column++) {
                cells[column] = cell(column + 1);
            }
            return new Row(++row, List.of(cells));
        } catch (SQLException e) {
            throw place.bad(
                    "the query broke off after " + Phrases.count(row, "row") + " (" + Database.firstLine(e) + ")", e);
        }
    }

    /** By the value's own type, since in SQLite a column has none. */
    private String cell(int column) throws SQLException {
        Object value = result.getObject(column);
        if (value == null) {
            return "";
        }
        if (value instanceof Double number) {
            return Cells.plain(number);
        }
        if (value instanceof Float number) {
            return Cells.plain(number.floatValue());
        }
        if (value instanceof BigDecimal number) {
            return Cells.plain(number);
        }
        if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        }
        return value instanceof Boolean ? value.toString() : text(column);
    }

    /** A date's own text keeps its zone, or its lack of one. The type CHAR pads with spaces. */
    private String text(int column) throws SQLException {
        String text = result.getString(column);
        // SQLite keeps any bytes as text, and its driver reads all that are no UTF-8 as this one character.
        if (text.contains("\ufffd") && !Arrays.equals(result.getBytes(column), text.getBytes(StandardCharsets.UTF_8))) {
            throw place.at(row + 1)
                    .bad(Phrases.quote(text) + " is not UTF-8 text, so different names could be read as one; import the"
                            + " table again as UTF-8");
        }
        return text.strip();
    }
}
