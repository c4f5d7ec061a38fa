package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.model.typed.TypedBaseline;
import dev.ritz.store.ModelFile;
import dev.ritz.store.format1.Format1;
import dev.ritz.support.Lazy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    @Test
    void everyFamilyHasAKeptModel() throws IOException {
        assertThat(models())
                .map(file -> Catalog.named(Ritz.load(file).name()).getClass().getPackageName())
                .containsAll(Catalog.all().stream()
                        // No release has had these yet.
                        .filter(model -> !(model instanceof TypedBaseline))
                        .map(model -> model.getClass().getPackageName())
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("models")
    void aKeptModelAnswersAsItDid(Path model) throws IOException {
        Run scores = Run.of("score", model, model.resolveSibling("pairs.csv")).ok();
        assertAlike(scores, answer(model, "scores"), "score", 1e-4);
        Run kept = answer(model, "suggestions");
        List<String> sources = kept.column("source").stream().distinct().toList();
        List<Object> words =
                new ArrayList<>(List.of("suggest", model, "--top=" + kept.csv().size() / sources.size()));
        sources.forEach(source -> words.add("--for=" + source));
        assertAlike(Run.of(words.toArray()).ok(), kept, "confidence", 2e-4);
    }

    @ParameterizedTest
    @MethodSource("models")
    void aKeptModelIsTrainedAgainOnItsOwnGraph(Path model, @TempDir Path folder) {
        Path file = folder.resolve("new.ritz");
        LinkModel old = Ritz.load(model);
        Run.of(
                        old.name().equals("katz")
                                ? new Object[] {"train", model, "--out", file}
                                : new Object[] {"train", model, "--out", file, "--epochs=1"})
                .ok();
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

    private static void assertAlike(Run now, Run then, String number, double tolerance) {
        assertThat(now.csv().get(0).getHeader())
                .containsExactlyElementsOf(then.csv().get(0).getHeader());
        assertThat(now.column("target")).isEqualTo(then.column("target"));
        assertThat(numbers(now, number)).containsExactly(numbers(then, number), within(tolerance));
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
