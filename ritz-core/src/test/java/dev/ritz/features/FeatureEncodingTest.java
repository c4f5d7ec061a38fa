package dev.ritz.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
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
        assertThat(ColumnFitter.fit("c", List.of(cells.split("/", -1))).kind()).isEqualTo(kind);
    }

    @Test
    void aNewNodeGetsItsRowFromTheFit() {
        double cat = Math.log(1 + 4 / 2.0);
        double the = 2 * Math.log(1 + 4 / 4.0);
        double length = Math.hypot(cat, the);
        float[] row = FITTED.encodeSource(Map.of("Age", "40", "colour", "RED", "story", "The CAT, the hat"))
                .toDense()
                .values();
        assertThat(row)
                .containsExactly(
                        new float[] {2, 0, 1, (float) (cat / length), (float) (the / length), 0}, within(1e-6f));
        assertThat(FITTED.encodeSource(Map.of("colour", "green")).entryCount()).isZero();
        assertThatThrownBy(() -> FITTED.encodeSource(Map.of("age", "old"))).hasMessageContaining("age");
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
        ColumnEncoding first = ColumnFitter.fit("c", cells);
        Collections.shuffle(cells, random);
        assertThat(ColumnFitter.fit("c", cells)).isEqualTo(first);
    }
}
