package dev.ritz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.suggest.UnknownNodeException;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.testing.Named;
import dev.ritz.testing.TestGraphs;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OnDemandTest {
    private static final Network SHOP = shop();
    private static final Trainer BRIEF = Catalog.named(Catalog.DEFAULT).with(Setting.EPOCHS, 1);
    private static final String BUYER = SHOP.names().on(Side.SOURCE).get(0);
    private static final String ITEM = SHOP.names().on(Side.TARGET).get(0);

    private static Network shop() {
        NetworkBuilder builder = NetworkBuilder.twoSided();
        SplittableRandom random = new SplittableRandom(0);
        for (int i = 0; i < 200; i++) {
            builder.addLink("u" + random.nextInt(30), "i" + random.nextInt(25));
        }
        return builder.build();
    }

    @Test
    void eachPartIsLearnedOnceWhenAskedForAndInAnyOrderGivesTheSameFile(@TempDir Path folder) {
        List<Task> learned = new ArrayList<>();
        Trainer counting = (Trainer) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Trainer.class}, (proxy, method, args) -> {
                    if (method.getName().equals("train")) {
                        learned.add(((TrainingData) args[0]).task());
                    }
                    return method.invoke(BRIEF, args);
                });
        LinkModel model = Ritz.trainOnDemand(SHOP, counting, Job.SERIAL);
        LinkModel moved = model.on(SHOP);
        LinkModel whole = Ritz.train(SHOP, BRIEF, Job.SERIAL);

        assertThatThrownBy(() -> model.suggest("nobody", 3)).isInstanceOf(UnknownNodeException.class);
        assertThatThrownBy(() -> model.score("nobody", ITEM)).isInstanceOf(UnknownNodeException.class);
        assertThat(learned).isEmpty();

        Query forItem = Query.forNode(ITEM).on(Side.TARGET);
        assertThat(moved.suggest(forItem)).isEqualTo(whole.suggest(forItem));
        assertThat(model.suggest(BUYER, 5)).isEqualTo(whole.suggest(BUYER, 5));
        assertThat(learned).containsExactly(Task.SUGGEST);

        assertThat(moved.score(BUYER, ITEM)).isEqualTo(whole.score(BUYER, ITEM));
        model.save(folder.resolve("parts.ritz"));
        whole.save(folder.resolve("whole.ritz"));
        assertThat(learned).containsExactly(Task.SUGGEST, Task.SCORE);
        assertThat(folder.resolve("parts.ritz")).hasSameBinaryContentAs(folder.resolve("whole.ritz"));
    }

    /** A million epochs would take hours, so only the interrupt can end this. Steps are counted, not seconds. */
    @ParameterizedTest
    @ValueSource(strings = {"llwlc-plus", "llwlc", "gcn", "seal", "nbfnet", "buddy", "gae"})
    void anInterruptStopsTrainingWithinAFewSteps(String name) {
        Network network = Named.of(TestGraphs.random(60, 200, 0));
        Trainer endless = Catalog.named(name).with(Setting.EPOCHS, 1_000_000);
        for (int at : new int[] {1, 40}) {
            Interrupting progress = new Interrupting(at);
            try {
                assertThatThrownBy(() -> Ritz.train(network, endless, new Job(2, progress)))
                        .isInstanceOf(CancellationException.class);
                assertThat(Thread.currentThread().isInterrupted()).isTrue();
            } finally {
                Thread.interrupted();
            }
            assertThat(progress.steps.get()).isBetween(at, at + 4);
        }
    }

    @Test
    void aModelThatWasInterruptedLearnsAgainAtTheNextQuestion() {
        LinkModel model = Ritz.trainOnDemand(SHOP, BRIEF, new Job(1, new Interrupting(1)));
        try {
            assertThatThrownBy(() -> model.suggest(BUYER, 5)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(model.suggest(BUYER, 5))
                .isEqualTo(Ritz.trainOnDemand(SHOP, BRIEF, Job.SERIAL).suggest(BUYER, 5));
    }

    /** Interrupts the thread that made it, at the given step of all its stages. */
    private static final class Interrupting implements Progress, Progress.Stage {
        private final Thread caller = Thread.currentThread();
        private final AtomicInteger steps = new AtomicInteger();
        private final int at;

        Interrupting(int at) {
            this.at = at;
        }

        @Override
        public Stage begin(String title, long total) {
            return this;
        }

        @Override
        public void advance(long done) {
            if (steps.incrementAndGet() == at) {
                caller.interrupt();
            }
        }

        @Override
        public void note(String sentence) {}

        @Override
        public void close() {}
    }
}
