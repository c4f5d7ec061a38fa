package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** Turkish has another lower case of I, German a decimal comma, and Egyptian Arabic other digits. */
@Isolated
class LocalesTest {
    private static final List<String> COMMANDS = List.of(
            "info @graph.csv --nodes @nodes.csv",
            "train @graph.csv --nodes @nodes.csv --model SIMRANK --out @model.RITZ",
            "info @model.RITZ",
            "suggest @model.RITZ --for n1 --unknown SKIP --format TABLE",
            "suggest @model.RITZ --for n1 --format graphml",
            "score @model.RITZ @graph.csv --format json",
            "evaluate @graph.csv --model ra,cn --protocol TIME --seeds 2 --format table",
            "evaluate @graph.csv --model ra --protocol ranking --seeds 2",
            "spectrum @graph.csv --pair n1 n2 --constraints neumann-pointwise --format table",
            "suggest @graph.csv --for I");

    /** In a comparison, the column before the heuristics' zero parameters. */
    private static final Pattern SECONDS = Pattern.compile("(?m) *\\d+\\.\\d\\d(?=[, ]+0$)");

    @TempDir
    Path folder;

    @Test
    void everyResultNoteAndRefusalIsTheSameInAnyLocale() throws IOException {
        List<String> links = Workspace.communities();
        Files.write(
                folder.resolve("graph.csv"),
                Stream.concat(
                                Stream.of("ORIGIN,DESTINATION,WEIGHT,TIME"),
                                links.stream().map(link -> link + ",1234.5,1 APRIL " + (1900 + links.indexOf(link))))
                        .toList());
        new Workspace(folder).file("nodes.csv", "ID,KIND,SIZE", "n1,BIG,1.5", "n2,big,2", "n3,TINY,4", "n4,tiny,8");
        List<Run> plain = runsIn("en-US");
        assertThat(plain).extracting(Run::exit).containsExactly(0, 0, 0, 0, 0, 0, 0, 0, 0, 2);
        for (String locale : List.of("tr-TR", "de-DE", "ar-EG")) {
            assertThat(runsIn(locale)).as(locale).containsExactlyElementsOf(plain);
        }
    }

    private List<Run> runsIn(String locale) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            return COMMANDS.stream()
                    .map(command -> Run.of(Arrays.stream(command.split(" "))
                            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
                            .toArray()))
                    .map(run -> new Run(run.exit(), SECONDS.matcher(run.out()).replaceAll(""), run.err()))
                    .toList();
        } finally {
            Locale.setDefault(before);
        }
    }
}
