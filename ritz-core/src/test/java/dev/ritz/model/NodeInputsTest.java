package dev.ritz.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.NodeNames;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NodeInputsTest {
    private final List<String> notes = new ArrayList<>();
    private final Progress noting = new Progress() {
        @Override
        public Stage begin(String title, long steps) {
            return Progress.SILENT.begin(title, steps);
        }

        @Override
        public void note(String sentence) {
            notes.add(sentence);
        }
    };

    private static View linkless(NodeNames names) {
        return View.of(new GraphBuilder(names.nodes(), false).build());
    }

    private static View withFeatures(float... row) {
        SparseMatrix.Builder features = new SparseMatrix.Builder(row.length);
        for (int column = 0; column < row.length; column++) {
            features.add(column, row[column]);
        }
        features.endRow();
        return new View(Graph.of(1), NodeFeatures.of(features.build()));
    }

    @Test
    void embeddingsFollowTheirNodesIntoAnotherGraphAndStrangersGetNone() {
        NodeNames trained = NodeNames.of(List.of("ann", "bob", "cat", "dan"));
        NodeNames asked = NodeNames.of(List.of("eve", "dan", "fay", "bob", "gus"));

        Matrix x = NodeInputs.of(NodeInputs.describe(linkless(trained)), linkless(asked), noting)
                .toDense();

        assertThat(x)
                .isEqualTo(Matrix.of(5, 4, (node, column) -> asked.name(node).equals(trained.name(column)) ? 1 : 0));
        assertThat(notes).singleElement().asString().contains("3 of the 5 nodes");
    }

    @Test
    void aGraphOfStrangersAloneIsRefused() {
        Weights described = NodeInputs.describe(linkless(NodeNames.of(List.of("ann", "bob"))));

        assertThatThrownBy(() -> NodeInputs.of(described, linkless(NodeNames.of(List.of("eve", "fay"))), noting))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("none of them", "train it on this graph");
    }

    @Test
    void featuresKeepTheScaleThatTheyHadInTraining() {
        Weights described = NodeInputs.describe(withFeatures(3e6f, 4e6f));

        assertThat(NodeInputs.of(described, withFeatures(5e6f, 10e6f), noting)
                        .toDense()
                        .values())
                .containsExactly(new float[] {4, 8}, within(1e-5f));
    }

    @Test
    void otherFeaturesOrNoneAreRefused() {
        Weights described = NodeInputs.describe(withFeatures(1, 2));

        assertThatThrownBy(() -> NodeInputs.of(described, withFeatures(1, 2, 3), noting))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("2 node features", "has 3", "'nodes'");
        assertThatThrownBy(() -> NodeInputs.of(described, View.of(Graph.of(1)), noting))
                .hasMessageContaining("has none");
    }
}
