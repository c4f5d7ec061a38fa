package dev.ritz.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.catalog.Catalog;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.TestGraphs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ColumnScalesTest {
    private static final Graph GRAPH = TestGraphs.communities(3, 12, 0.4, 0.04, 1);

    private static SparseMatrix row(float... values) {
        SparseMatrix.Builder row = new SparseMatrix.Builder(values.length);
        for (int column = 0; column < values.length; column++) {
            row.add(column, values[column]);
        }
        row.endRow();
        return row.build();
    }

    private static float[] scaled(float... values) {
        return ColumnScales.apply(ColumnScales.fit(row(values)), row(values))
                .toDense()
                .values();
    }

    @Test
    void flagsWeightedWordsAndEncodedTablesNeedNoScales() {
        assertThat(List.of(row(1, 1, 0), row(0.01f, 0.05f, 0.4f), row(2, 5, 11), row(0.1f, 0.1f, -1.2f), row(0, 0)))
                .allSatisfy(features -> assertThat(ColumnScales.fit(features)).isEqualTo(Weights.NONE));
    }

    @Test
    void largeColumnsTakeTheSizeOfTheOthersEvenIfTheyAreMost() {
        assertThat(scaled(0.05f, 0.05f, 2024)).containsExactly(new float[] {0.05f, 0.05f, 0.05f}, within(1e-6f));
        assertThat(scaled(1, 3e3f, -5e6f, 8e4f)).containsExactly(new float[] {1, 1, -1, 1}, within(1e-6f));
        assertThat(scaled(40, 2024, 50_000)).containsExactly(new float[] {40, 40, 40}, within(1e-4f));
    }

    @Test
    void laterFeaturesGetTheFactorsOfTraining() {
        assertThat(ColumnScales.apply(ColumnScales.fit(row(1, 1024)), row(1, 512))
                        .toDense()
                        .values())
                .containsExactly(1, 0.5f);
    }

    static List<String> modelsThatReadAMatrix() {
        return Catalog.all().stream()
                .filter(model -> model.usesFeatures() || model.settings().understands(Setting.USE_FEATURES.name()))
                .map(Trainer::name)
                .filter(name -> !name.equals(Catalog.DEFAULT))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("modelsThatReadAMatrix")
    void aColumnInTheThousandsCountsAsTheSameColumnOfSizeOne(String name) {
        Trainer brief = Catalog.named(name).with(Setting.EPOCHS, 2);
        Trainer model = brief.usesFeatures() ? brief : brief.with(Setting.USE_FEATURES, true);

        assertThat(scores(model, 4096)).isEqualTo(scores(model, 1));
    }

    /** With a flag for each community, and a last column of the given size. */
    private static double[] scores(Trainer model, float size) {
        SparseMatrix.Builder rows = new SparseMatrix.Builder(4);
        for (int node = 0; node < GRAPH.nodeCount(); node++) {
            rows.add(node / 12, 1);
            rows.add(3, node % 3 == 0 ? -size : size);
            rows.endRow();
        }
        View view = new View(GRAPH, NodeFeatures.of(rows.build()));
        Pairs pairs = NonLinks.draw(GRAPH, 30, 0);
        Weights weights = model.train(new TrainingData(view, Task.SCORE), Job.SERIAL);
        return model.scorer(weights, view, Job.SERIAL).scoreAll(GRAPH, pairs, Job.SERIAL);
    }
}
