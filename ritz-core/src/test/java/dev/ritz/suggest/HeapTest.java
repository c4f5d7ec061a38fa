package dev.ritz.suggest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Graph;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.testing.SmallJvm;
import dev.ritz.testing.TestGraphs;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class HeapTest {
    private static void require(Trainer trainer, View view, long available) {
        Heap.require(trainer, view, Heap.toTrain(trainer, GraphSize.of(view), 2), available);
    }

    @Test
    void aJobThatWillNotFitIsRefusedWithTheHeapThatItNeeds() {
        View ring = View.of(TestGraphs.ring(100_000));
        long available = 64L << 20;
        assertThatThrownBy(() -> require(LlwlcPlus.defaults(), ring, available))
                .isInstanceOf(BadInputException.class)
                .hasMessageMatching("llwlc-plus on 100,000 nodes .* Java has 64 MB.*JAVA_OPTS=-Xmx\\d{3}m.");
        assertThatCode(() -> require(Catalog.named("ra"), ring, available)).doesNotThrowAnyException();
    }

    @Test
    @Tag("slow")
    void theDefaultModelSuggestsBesideAHubAndOnDenseSurroundingsIn512Megabytes()
            throws IOException, InterruptedException {
        assertThat(SmallJvm.run(512, Child.class)).endsWith("10", "10");
    }

    static final class Child {
        private Child() {}

        public static void main(String[] args) {
            System.out.println(suggestionsFor(TestGraphs.star(100_000)));
            System.out.println(suggestionsFor(TestGraphs.random(2_500, 37_500, 0)));
        }

        private static int suggestionsFor(Graph graph) {
            Trainer model = LlwlcPlus.defaults().with(Setting.EPOCHS, 1).with(Setting.TRAIN_SHARE, 0.1);
            View view = View.of(graph);
            Job job = Job.SERIAL;
            Heap.requireToTrain(model, view, job);
            Weights weights = model.train(new TrainingData(view, Task.SUGGEST), job);
            int source = graph.degree(0) < graph.degree(1) ? 0 : 1;
            return model.ranker(weights, view, job)
                    .top(source, 10, target -> true)
                    .targets()
                    .length;
        }
    }
}
