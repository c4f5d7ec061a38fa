package dev.ritz.model.llwlc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.SmallJvm;
import dev.ritz.testing.TestGraphs;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Trains in another JVM, whose heap is smaller than the examples together. */
@Tag("slow")
class SmallHeapTest {
    @Test
    void trainsBesideAHubAndOnLargeSubgraphs() throws IOException, InterruptedException {
        assertThat(SmallJvm.run(24, Child.class)).endsWith("true", "true");
    }

    static final class Child {
        private Child() {}

        public static void main(String[] args) {
            // The second graph gives 600 examples of about 1,300 nodes and ten vectors: 31 MB.
            System.out.println(scoresFinitely(TestGraphs.star(100_000), 0.0005));
            System.out.println(scoresFinitely(TestGraphs.random(2_500, 37_500, 0), 0.008));
        }

        private static boolean scoresFinitely(Graph graph, double share) {
            Llwlc model = Llwlc.defaults().with(Setting.EPOCHS, 1).with(Setting.TRAIN_SHARE, share);
            Weights weights = model.train(new TrainingData(View.of(graph), Task.SCORE), Job.SERIAL);
            return Double.isFinite(
                    model.scorer(weights, View.of(graph), Job.SERIAL).score(Pairs.of(1, 2))[0]);
        }
    }
}
