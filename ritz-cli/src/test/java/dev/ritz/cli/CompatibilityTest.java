package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.model.Trainer;
import dev.ritz.store.ModelFile;
import dev.ritz.store.format1.Format1;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@code compatibility/keep} kept of each release still holds. */
class CompatibilityTest {
    private static List<Path> kept(String ending) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../compatibility"))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> models() throws IOException {
        return kept(".ritz");
    }

    static List<Path> optionLists() throws IOException {
        return kept("options.txt");
    }

    /** A model's graph does not depend on its method, so that folder of many methods is left out. */
    static Stream<Path> modelsOfEachGraph() throws IOException {
        return models().stream().filter(model -> !model.getParent().endsWith("methods"));
    }

    static List<Path> changeLogs() throws IOException {
        return kept(".live");
    }

    @Test
    void everyMethodHasAKeptModel() throws IOException {
        assertThat(models())
                .map(file -> Ritz.load(file).name())
                .containsAll(Catalog.all().stream().map(Trainer::name).toList());
    }

    @ParameterizedTest
    @MethodSource("models")
    void aKeptModelAnswersAsItDid(Path model) throws IOException {
        Run scores = Run.of("score", model, model.resolveSibling("pairs.csv")).ok();
        assertAlike(scores, answer(model, "scores"), 1e-4);
        Run kept = answer(model, "suggestions");
        List<String> sources = kept.column("source").stream().distinct().toList();
        List<Object> words =
                new ArrayList<>(List.of("suggest", model, "--top=" + kept.csv().size() / sources.size()));
        sources.forEach(source -> words.add("--for=" + source));
        assertAlike(Run.of(words.toArray()).ok(), kept, 2e-4);
    }

    @ParameterizedTest
    @MethodSource("changeLogs")
    void aKeptLogOfChangesIsTakenUp(Path changes, @TempDir Path folder) throws IOException {
        Path kept = changes.resolveSibling("llwlc-plus.ritz");
        Path model = Files.copy(kept, folder.resolve(kept.getFileName()));
        Path copy = Files.createDirectory(folder.resolve(changes.getFileName()));
        try (Stream<Path> files = Files.list(changes)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        try (Server server = Server.startLive(model, Access.loopback(), Job.SERIAL)) {
            String now = new Http(server.uri())
                    .get("v1/suggest?node=n1&node=fresh&format=csv")
                    .ok();
            String then = Files.readString(changes.resolveSibling("changed-suggestions.csv"));
            assertAlike(new Run(0, now, ""), new Run(0, then, ""), 2e-4);
        }
    }

    @ParameterizedTest
    @MethodSource("modelsOfEachGraph")
    @Tag("slow")
    void aKeptModelIsTrainedAgainOnItsOwnGraph(Path model, @TempDir Path folder) {
        Path file = folder.resolve("new.ritz");
        LinkModel old = Ritz.load(model);
        List<Object> words = new ArrayList<>(List.of("train", model, "--out", file));
        if (Catalog.named(old.name()).learns() && old.network().triples() == null) {
            words.add(
                    old.name().equals(Catalog.DEFAULT) && !model.getParent().endsWith("repeats")
                            ? "--epochs=0"
                            : "--epochs=1");
        }
        Run.of(words.toArray()).ok();
        LinkModel trained = Ritz.load(file);
        assertThat(trained.name()).isEqualTo(old.name());
        assertThat(trained.network())
                .usingRecursiveComparison()
                .ignoringFieldsOfTypes(Lazy.class)
                .isEqualTo(old.network());
        assertThat(Format1.trained(ModelFile.read(file).fit().trainer())).isFalse();
        assertThat(Run.of("score", file, model.resolveSibling("pairs.csv")).ok().column("score"))
                .isNotEmpty();
    }

    private static Run answer(Path model, String kind) throws IOException {
        String name = model.getFileName().toString().replace(".ritz", "-" + kind + ".csv");
        return new Run(0, Files.readString(model.resolveSibling(name)), "");
    }

    /** All columns but the reasons, whose wording may change. */
    private static void assertAlike(Run now, Run then, double tolerance) {
        List<String> columns = then.csv().get(0).getHeader();
        assertThat(now.csv().get(0).getHeader()).containsExactlyElementsOf(columns);
        for (String column : columns) {
            if (List.of("score", "positive", "confidence").contains(column)) {
                assertThat(numbers(now, column)).containsExactly(numbers(then, column), within(tolerance));
            } else if (!column.equals("why")) {
                assertThat(now.column(column)).as(column).isEqualTo(then.column(column));
            }
        }
    }

    private static double[] numbers(Run run, String column) {
        return run.column(column).stream().mapToDouble(Double::parseDouble).toArray();
    }

    @ParameterizedTest
    @MethodSource("optionLists")
    void everyKeptOptionIsStillOffered(Path list) throws IOException {
        Map<String, String> helps = new HashMap<>();
        assertThat(Files.readAllLines(list)).isNotEmpty().allSatisfy(line -> {
            String[] words = line.split(" ", 2);
            assertThat(helps.computeIfAbsent(
                            words[0], command -> Run.of("help", command).ok().out()))
                    .containsPattern("(?m)^ {2,6}(-\\S+, )*" + Pattern.quote(words[1]) + "(?![\\w-])");
        });
    }
}
