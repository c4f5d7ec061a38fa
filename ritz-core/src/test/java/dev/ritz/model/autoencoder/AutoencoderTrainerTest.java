package dev.ritz.model.autoencoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoencoderTrainerTest {
    /** A ring of eight, and apart from it a path of strangers, whose keys fall among the ring's and renumber them. */
    private static Network ring(int strangers) {
        NetworkBuilder builder = NetworkBuilder.undirected();
        IntStream.range(0, 8).forEach(i -> builder.addLink("n" + i, "n" + (i + 1) % 8));
        IntStream.range(1, strangers).forEach(i -> builder.addLink("s" + i, "s" + (i - 1)));
        return builder.build();
    }

    private static View view(Network network, boolean features) {
        SparseMatrix.Builder rows = new SparseMatrix.Builder(3);
        for (int node = 0; node < network.graph().nodeCount(); node++) {
            rows.add(network.names().name(node).charAt(1) % 3, 1);
            rows.endRow();
        }
        return new View(network.graph(), features ? NodeFeatures.of(rows.build()) : null);
    }

    private static double[] scores(Trainer model, Weights weights, Network network, boolean features) {
        int[] others = IntStream.range(1, 8)
                .map(i -> network.names().find(Side.SOURCE, "n" + i))
                .toArray();
        Pairs pairs = Pairs.from(network.names().find(Side.SOURCE, "n0"), others);
        return model.scorer(weights, view(network, features), Job.SERIAL).scoreAll(network.graph(), pairs, Job.SERIAL);
    }

    @ParameterizedTest
    @CsvSource({"GAE,false", "MGAE,false", "MGAE,true"})
    void aNodeKeepsItsOwnWeightsInAnotherGraph(Architecture architecture, boolean features) {
        Trainer model = AutoencoderTrainer.defaults(architecture).with(Setting.EPOCHS, 10);
        Weights weights = model.train(new TrainingData(view(ring(0), features), Task.SCORE), Job.SERIAL);
        assertThat(ring(20).names().on(Side.SOURCE).subList(0, 8))
                .isNotEqualTo(ring(0).names().on(Side.SOURCE));
        assertThat(scores(model, weights, ring(20), features))
                .containsExactly(scores(model, weights, ring(0), features), within(1e-5));
    }

    @Test
    void aSymmetricDecoderRefusesDirection() {
        View arcs = View.of(NetworkBuilder.directed().addLink("a", "b").build());
        assertThat(AutoencoderTrainer.defaults(Architecture.DGAE).objection(arcs))
                .hasValueSatisfying(sentence -> assertThat(sentence.toString()).contains("'directed'"));
    }
}
