package dev.ritz.io.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class ResultRowsTest {
    private static <T> T answering(Class<T> type, Map<String, Object> byMethod) {
        return type.cast(Proxy.newProxyInstance(
                ResultRowsTest.class.getClassLoader(),
                new Class<?>[] {type},
                (self, method, given) -> byMethod.get(method.getName())));
    }

    /** As SQLite's driver gives a text of these bytes. */
    private static String cellOf(byte[] stored) throws SQLException {
        String text = new String(stored, StandardCharsets.UTF_8);
        ResultSetMetaData columns =
                answering(ResultSetMetaData.class, Map.of("getColumnCount", 1, "getColumnLabel", "name"));
        ResultSet result = answering(
                ResultSet.class,
                Map.of("getMetaData", columns, "next", true, "getObject", text, "getString", text, "getBytes", stored));
        Grid grid = ResultRows.grid(result, "SQLite", new Place("a.db", "row", 0));
        return Objects.requireNonNull(grid.rows().get()).cell(0);
    }

    @Test
    void textInAnotherEncodingIsRefused() {
        assertThatThrownBy(() -> cellOf("José".getBytes(StandardCharsets.ISO_8859_1)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.db, row 1", "is not UTF-8");
    }

    @Test
    void aReplacementCharacterThatWasStoredIsPartOfTheName() throws SQLException {
        assertThat(cellOf("Jos\ufffd".getBytes(StandardCharsets.UTF_8))).isEqualTo("Jos\ufffd");
    }
}
