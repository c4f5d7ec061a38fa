package dev.ritz.suggest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingData;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.TestGraphs;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharedRoundTest {
    @Test
    void theLinksThatAreLearnedAndThoseThatAreTestedAreApartAndBothUnseen() {
        Graph graph = TestGraphs.random(300, 4_000, 1);
        SharedRound round = new SharedRound(View.of(graph), 0.05, 3);
        TrainingData data = round.toLearn(Task.SUGGEST, LlwlcPlus.defaults(), Job.SERIAL);
        Pairs learned = Objects.requireNonNull(data.round()).hidden();
        Pairs tested = round.toTest().hidden();

        assertThat(tested.size()).isBetween(70, 130);
        assertThat(learned.size() + tested.size()).isEqualTo(400);
        assertThat(Stream.of(learned, tested, data.view().graph().links())
                        .flatMapToLong(some -> some.packed().stream())
                        .sorted()
                        .toArray())
                .isEqualTo(graph.links().packed().toArray());
        assertThat(round.toTest().visible().tables().byName())
                .isNotEmpty()
                .isEqualTo(data.view().tables().byName());
    }
}
