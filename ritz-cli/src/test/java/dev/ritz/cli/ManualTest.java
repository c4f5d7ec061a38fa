package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's links lead somewhere, and its pages for contributors are true. {@link ManualExamplesTest} runs the rest. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern COMMAND = Pattern.compile("(?m)^[ $]*\\./ritz ([^#|>&\\n]*)");
    private static final Pattern LINK = Pattern.compile("]\\((?!\\w+:)([^)\\s]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
    private static final Pattern JAVA = Pattern.compile("(?s)```java\\n(.*?)```");

    @TempDir
    Path folder;

    private static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    private static List<String> find(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page).replace("\\\n", " "))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** As GitHub makes them of headings. */
    private static List<String> anchors(Path page) throws IOException {
        return find(HEADING, page).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", ""))
                .map(heading -> heading.replace(' ', '-'))
                .toList();
    }

    @Test
    void linksLeadToFilesAndHeadings() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            for (String link : find(LINK, page)) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                if (!Files.exists(target)
                        || (parts.length > 1 && !anchors(target).contains(parts[1]))) {
                    broken.add(page + ": " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theIndexListsEveryPage() throws IOException {
        Path index = ROOT.resolve("docs/README.md");
        assertThat(pages())
                .filteredOn(page -> page.startsWith(index.getParent()) && !page.equals(index))
                .isNotEmpty()
                .isSubsetOf(
                        find(LINK, index).stream().map(index::resolveSibling).toList());
    }

    @Test
    void theClassesAndTestsOfThePapersExist() throws IOException {
        Path page = ROOT.resolve("docs/research/papers.md");
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("ritz-core", "ritz-cli", "ritz-bench")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(module).resolve("src"))) {
                files.forEach(sources::add);
            }
        }
        assertThat(find(Pattern.compile("`([a-z.]+\\.[A-Z]\\w+)`"), page))
                .isNotEmpty()
                .filteredOn(type -> sources.stream().noneMatch(file -> file.endsWith(type.replace('.', '/') + ".java")))
                .isEmpty();
        assertThat(find(Pattern.compile("`(\\w+Test\\.\\w+)`"), page))
                .isNotEmpty()
                .allSatisfy(test -> {
                    String[] parts = test.split("\\.", 2);
                    assertThat(sources)
                            .filteredOn(file -> file.endsWith(parts[0] + ".java"))
                            .anySatisfy(file -> assertThat(file).content().contains("void " + parts[1] + "("));
                });
    }

    @Test
    void theExampleOfANewModelCompilesAndItsCommandsParse() throws IOException {
        Path page = ROOT.resolve("docs/reference/extending.md");
        List<String> imports = Stream.of("graph", "model", "model.heuristic", "nn", "sampling", "support")
                .map(part -> "dev.ritz." + part + ".*")
                .toList();

        new JavaExample(imports, find(JAVA, page).get(1).replace("public record", "record")).compile(folder);
        assertThat(find(COMMAND, page))
                .isNotEmpty()
                .allMatch(line -> Main.commandLine(Terminal.ofProcess())
                        .parseArgs(ShellExamples.words(line).toArray(String[]::new))
                        .hasSubcommand());
    }
}
