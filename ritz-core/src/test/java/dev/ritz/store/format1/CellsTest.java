package dev.ritz.store.format1;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.features.Attributes;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.kernel.SparseMatrix;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CellsTest {
    @Test
    void aTableIsReadBackFromItsFeatures() {
        Attributes people = new Attributes(
                4,
                Map.of(
                        "age", List.of("31.5", "", "47", "0"),
                        "club", List.of("a", "b", "a", ""),
                        "cups", List.of("0", "0", "3", "0"),
                        "motto", List.of("so it goes on", "it goes so far", "", "on and on again")));
        SparseMatrix.Builder matrix = new SparseMatrix.Builder(2);
        matrix.addRow(new float[] {0, 1.5f});
        NodeFeatures original =
                NodeFeatures.ofSides(TableEncoding.fit(people).encode(people), NodeFeatures.of(matrix.build()));

        assertThat(Cells.recover(original.encoding(), original.matrix(), 4).cells())
                .containsExactly(original.cells());
    }
}
