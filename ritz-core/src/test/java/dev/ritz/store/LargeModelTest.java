package dev.ritz.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ritz.LinkModel;
import dev.ritz.NodePair;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.model.Setting;
import dev.ritz.model.Trainer;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.sampling.Tables;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Proposal;
import dev.ritz.suggest.Question;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.testing.Spilling;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The way of a large graph, on small ones. */
class LargeModelTest {
    private static final Trainer LARGE =
            LlwlcPlus.defaults().with(LlwlcPlus.LARGE_FROM, 100).with(Setting.EPOCHS, 1);
    private static final List<NodePair> PAIRS = List.of(new NodePair("n1", "n2"), new NodePair("n3", "n40"));

    @TempDir
    Path folder;

    enum Kind {
        COUNTED,
        DIRECTED_AND_TIMED,
        TWO_SIDED_WITH_DISLIKES,
        WITH_FEATURES,
        GROUPS
    }

    private static Network network(Kind kind) {
        Random random = new Random(1);
        NetworkBuilder builder = switch (kind) {
            case DIRECTED_AND_TIMED -> NetworkBuilder.directed();
            case TWO_SIDED_WITH_DISLIKES -> NetworkBuilder.twoSided();
            default -> NetworkBuilder.undirected();
        };
        for (int row = 0; row < 700; row++) {
            int u = row % 120;
            String source = "n" + u;
            String target = "n" + (u + 1 + random.nextInt(12)) % 120;
            switch (kind) {
                case DIRECTED_AND_TIMED -> builder.addLink(source, target, 1, random.nextInt(1000));
                case TWO_SIDED_WITH_DISLIKES -> builder.addLink(source, target, random.nextInt(9) - 1.5);
                case WITH_FEATURES ->
                    builder.addLink(source, target)
                            .features(
                                    source,
                                    IntStream.range(0, 12)
                                            .mapToObj(k -> Math.cos(k * u / 19.0))
                                            .collect(
                                                    FloatArrayList::new,
                                                    (list, x) -> list.add(x.floatValue()),
                                                    FloatArrayList::addAll)
                                            .toFloatArray());
                case GROUPS -> builder.addGroup(List.of(source, target, "n" + (u + random.nextInt(9)) % 120));
                case COUNTED -> builder.addLink(source, target);
            }
        }
        return builder.build();
    }

    private Path saved(LinkModel model, String name) {
        model.save(folder.resolve(name));
        return folder.resolve(name);
    }

    private static Predictor mapped(Path file) {
        return ModelFile.map(file).model();
    }

    private static List<Proposal> lists(Predictor model) {
        return model.suggestAll(
                new Question(
                        Side.SOURCE, Optional.empty(), new int[0], 3, false, node -> true, Pairs.NONE, new int[0], 0),
                Job.SERIAL);
    }

    @ParameterizedTest
    @EnumSource
    void theHeapScratchFilesAndAMappedFileGiveTheSameBytesAndAnswers(Kind kind) {
        LinkModel model = Ritz.train(network(kind), LARGE, Job.SERIAL);
        Path file = saved(model, "heap.ritz");
        Path spilled = Spilling.beyond(512, () -> saved(Ritz.train(network(kind), LARGE), "scratch.ritz"));
        Predictor opened = mapped(file);
        Tables saved = opened.tables();
        Predictor afresh = new Predictor(opened.network(), opened.fit());

        assertThat(spilled).hasSameBinaryContentAs(file);
        assertThat(opened.network().graph().links().packed().isMapped()).isTrue();
        assertThat(lists(opened)).isNotEmpty().isEqualTo(lists(afresh));
        assertThat(opened.score(opened.network().graph().links(), Job.SERIAL))
                .isEqualTo(afresh.score(opened.network().graph().links(), Job.SERIAL));
        assertThat(opened.tables()).as("nothing is left to prepare").isEqualTo(saved);
    }

    @Test
    void aLargeGraphIsPreparedOnceWithLinksHiddenAndOnceWhole() {
        Network network = network(Kind.COUNTED);
        Set<Integer> linkCounts = new HashSet<>();
        Ritz.train(network, new LlwlcPlus(LARGE.settings(), Extractors.all(), (plan, view, job) -> {
            linkCounts.add(view.linkCount());
            return plan.allTables(view, job);
        }));

        int links = network.graph().linkCount();
        assertThat(linkCounts).containsExactlyInAnyOrder(links, links - Math.round(0.1f * links));
    }

    @Test
    void aSavedModelTakesChangesAsTheTrainedOneDoes() {
        LinkModel model = Ritz.train(network(Kind.COUNTED), LARGE, Job.SERIAL);
        LinkModel copy = Spilling.beyond(512, () -> Ritz.loadCopy(saved(model, "m.ritz"), Job.SERIAL));
        List<Change> changes = List.of(Change.addLink("n1", "n70"), Change.addLink("new", "n1"));

        assertThat(copy.with(changes).suggest("n1", 5))
                .isEqualTo(model.with(changes).suggest("n1", 5))
                .isNotEqualTo(model.suggest("n1", 5));
    }

    @Test
    void aDamagedBlockIsRefusedOrIsNotNeeded() throws IOException {
        Path whole = saved(Ritz.train(network(Kind.COUNTED), LARGE), "whole.ritz");
        List<Proposal> right = lists(mapped(whole));
        int refused = 0;
        int flips = 25;
        for (int flip = 0; flip < flips; flip++) {
            byte[] bytes = Files.readAllBytes(whole);
            bytes[(int) ((flip + 0.5) / flips * bytes.length)] ^= 0x40;
            Path file = Files.write(folder.resolve("broken-" + flip + ".ritz"), bytes);
            try {
                assertThat(lists(mapped(file))).isEqualTo(right);
            } catch (BadInputException e) {
                assertThat(e).hasMessageStartingWith(file + " is damaged");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(flips / 2);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A mapped file cannot be changed there")
    void aFileMayBeReplacedButNotRewrittenAndACopyMindsNeither() throws IOException {
        LinkModel model = Ritz.train(network(Kind.COUNTED), LARGE);
        Path file = saved(model, "m.ritz");
        ModelFile.Opened first = ModelFile.map(file);
        LinkModel copy = Spilling.beyond(512, () -> Ritz.loadCopy(file, Job.SERIAL));
        saved(Ritz.train(network(Kind.GROUPS), Catalog.named("ra")), "m.ritz");
        first.requireUnchanged().run();
        assertThat(lists(first.model())).isEqualTo(lists(ModelFile.read(saved(model, "m.ritz"))));

        ModelFile.Opened second = ModelFile.map(file);
        Files.write(file, new byte[10]);
        assertThatThrownBy(second.requireUnchanged()::run).hasMessageContaining("was written to while it was open");
        assertThat(copy.score(PAIRS)).isEqualTo(model.score(PAIRS));
    }
}
