package dev.ritz.web.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Change;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.support.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveModelTest {
    @TempDir
    Path folder;

    /** A model in which a and b have met so often: once a day, or without times. */
    private Path model(int meetings, boolean timed) {
        NetworkBuilder builder = NetworkBuilder.undirected().addLink("b", "c", 2, timed ? 0 : Double.NaN);
        IntStream.rangeClosed(1, meetings).forEach(day -> builder.addLink("a", "b", 1, timed ? day : Double.NaN));
        Path file = folder.resolve("model.ritz");
        Ritz.train(builder.build(), Catalog.named("ra")).save(file);
        return file;
    }

    private static void meet(LiveModel live, int day) throws IOException {
        live.apply(List.of(Change.addLink("b", "a").weighing(1).at(day)), "day " + day);
    }

    private static float meetings(LiveModel live) {
        return live.current()
                .model()
                .network()
                .valuesOf(Change.addLink("a", "b"))
                .orElseThrow()
                .weight(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachChangeCountsOnceWhateverModelIsServed(boolean timed) throws IOException {
        try (LiveModel live = new LiveModel(model(2, timed), Job.SERIAL)) {
            meet(live, 3);
            meet(live, 4);
            meet(live, 3);
            live.takeUp(model(3, timed));
            assertThat(meetings(live)).isEqualTo(4);
            meet(live, 5);
        }
        for (int trainedOn : List.of(3, 5, 2)) {
            try (LiveModel live = new LiveModel(model(trainedOn, timed), Job.SERIAL)) {
                meet(live, 4);
                assertThat(meetings(live)).isEqualTo(5);
            }
        }
    }

    @Test
    void aModelOfWhichItCannotBeToldIsRefused() throws IOException {
        try (LiveModel live = new LiveModel(model(2, false), Job.SERIAL)) {
            meet(live, 3);
            assertThatThrownBy(() -> live.takeUp(model(9, false))).hasMessageContaining("counted twice");
            assertThat(meetings(live)).isEqualTo(3);
        }
    }

    @Test
    void noChangeIsLostToARefresh() throws IOException {
        try (LiveModel live = new LiveModel(model(2, true), Job.SERIAL)) {
            CompletableFuture<Void> refreshing =
                    CompletableFuture.runAsync(() -> IntStream.range(0, 50).forEach(i -> live.refresh()));
            for (int day = 3; day <= 100; day++) {
                meet(live, day);
            }
            refreshing.join();
            assertThat(meetings(live)).isEqualTo(100);
        }
    }
}
