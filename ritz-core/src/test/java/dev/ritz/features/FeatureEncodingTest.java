package dev.ritz.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.features.ColumnEncoding.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class FeatureEncodingTest {
    private static final FeatureEncoding FITTED = new FeatureEncoding(
            TableEncoding.fit(new Attributes(
                    4,
                    Map.of(
                            "age", List.of("10", "30", "", ""),
                            "colour", List.of("Red", "red", "blue", "blue"),
                            "story",
                                    List.of(
                                            "the cat sat down",
                                            "the cat ran off",
                                            "the dog barked twice",
                                            "the end of it")))),
            TableEncoding.ofMatrix(1));

    @ParameterizedTest
    @CsvSource(textBlock = """
            1/2/3/4, NUMBER
            1/2/1/2/1/2/1/2/1/90000, SKEWED_NUMBER
            0/1/1/1, COUNT
            0/0/0/7, COUNT
            01234/01234/90210, CATEGORY
            New York/New York/San Jose/San Jose, CATEGORY
            Drama|War/War/Drama, TEXT
            a/b/c, UNUSED
            5/5/5, UNUSED
            """)
    void aColumnIsKnownByItsCells(String cells, Kind kind) {
        assertThat(fit(List.of(cells.split("/", -1))).kind()).isEqualTo(kind);
    }

    private static ColumnEncoding fit(List<String> cells) {
        return TableEncoding.fit(new Attributes(cells.size(), Map.of("c", cells)))
                .columns()
                .get(0);
    }

    private static NodeFeatures encode(Map<String, String> cells) {
        return FITTED.widen(FITTED.sources().encode(Attributes.ofRow(cells)), false);
    }

    @ParameterizedTest
    @CsvSource({
        "1.5/2/2, NUMBER",
        "1/2/3, NUMBER",
        "92/92/263, WHOLE_NUMBER",
        "2024-01-31//2024-02-01T10:00:00Z, DATE",
        "a/a/b, CATEGORY"
    })
    void aColumnHasATypeByItsCells(String cells, ColumnType type) {
        assertThat(fit(List.of(cells.split("/", -1))).type()).isEqualTo(type);
    }

    @ParameterizedTest
    @CsvSource({
        "Lat, LNG, 45, LATITUDE, LONGITUDE",
        "stop_lat, stop_lon, 45, LATITUDE, LONGITUDE",
        "decimalLatitude, decimalLongitude, 45, LATITUDE, LONGITUDE",
        "lat, lon, 45000000, Y, X",
        "X (m), Y (m), 45, X, Y",
        "easting, northing, 45, X, Y",
        "home_lat, work_lon, 45, NUMBER, NUMBER",
        "x1, y2, 45, NUMBER, NUMBER",
        "max, day, 45, NUMBER, NUMBER",
        "x, price, 45, NUMBER, NUMBER"
    })
    void axesAreKnownByTheirNames(String one, String other, int size, ColumnType first, ColumnType second) {
        List<String> cells = List.of(size + ".5", size + ".75");
        assertThat(TableEncoding.fit(new Attributes(2, Map.of(one, cells, other, cells)))
                        .columns())
                .extracting(ColumnEncoding::name, ColumnEncoding::type)
                .containsExactlyInAnyOrder(tuple(one, first), tuple(other, second));
    }

    @Test
    void aStatedTypeHoldsOrIsRefused() {
        Attributes table = new Attributes(3, Map.of("a", List.of("1", "1", "99"), "b", List.of("p", "p", "q")));
        assertThat(TableEncoding.fit(table, Map.of("A", ColumnType.CATEGORY, "b", ColumnType.UNUSED))
                        .columns())
                .extracting(ColumnEncoding::type)
                .containsExactly(ColumnType.CATEGORY, ColumnType.UNUSED);
        assertThatThrownBy(() -> TableEncoding.fit(table, Map.of("b", ColumnType.NUMBER)))
                .hasMessageContaining("b cannot");
        assertThatThrownBy(() -> TableEncoding.fit(table, Map.of("a", ColumnType.LATITUDE)))
                .hasMessageContaining("one longitude");
    }

    @Test
    void cellsKeepTheirUnitsAndAnEmptyOneIsNotTheMean() {
        assertThat(encode(Map.of("age", "20", "colour", "RED")).cells()).containsExactly(20, 1, Double.NaN);
        assertThat(encode(Map.of("age", "20")).describes(0)).isTrue();
        assertThat(encode(Map.of("age", "")).cells()).containsExactly(Double.NaN, Double.NaN, Double.NaN);
        assertThat(encode(Map.of("age", "")).describes(0)).isFalse();
        assertThat(encode(Map.of("age", "1e9")).cell(0, 0)).isEqualTo(1e9);
    }

    @Test
    void aNewNodeGetsItsRowFromTheFit() {
        double cat = Math.log(1 + 4 / 2.0);
        double the = 2 * Math.log(1 + 4 / 4.0);
        double length = Math.hypot(cat, the);
        float[] row = encode(Map.of("Age", "40", "colour", "RED", "story", "The CAT, the hat"))
                .matrix()
                .toDense()
                .values();
        assertThat(row)
                .containsExactly(
                        new float[] {2, 0, 1, (float) (cat / length), (float) (the / length), 0}, within(1e-6f));
        assertThat(encode(Map.of("colour", "green")).matrix().entryCount()).isZero();
        assertThatThrownBy(() -> encode(Map.of("age", "old"))).hasMessageContaining("age");
    }

    @Test
    void itSurvivesJson() {
        JsonMapper json = JsonMapper.shared();
        assertThat(json.readValue(json.writeValueAsString(FITTED), FeatureEncoding.class))
                .isEqualTo(FITTED);
    }

    @Test
    void theOrderOfRowsNeverShows() {
        Random random = new Random(1);
        List<String> cells =
                new ArrayList<>(random.doubles(500).mapToObj(String::valueOf).toList());
        ColumnEncoding first = fit(cells);
        Collections.shuffle(cells, random);
        assertThat(fit(cells)).isEqualTo(first);
    }
}
