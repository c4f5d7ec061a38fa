package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ritz.catalog.Catalog;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;

/**
 * The manual's examples work and its links lead somewhere. Every {@code ./ritz} line is parsed. One whose inputs are
 * example files, or what an earlier line wrote, is also run: to be quick, on a few dozen airports and for one epoch.
 */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern COMMAND = Pattern.compile("(?m)^[ $]*\\./ritz ([^#|>&\\n]*)");
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");
    private static final Pattern FILE = Pattern.compile("(?:\\w+=)?(.*(?:[/:].*|\\.[a-z]\\w*))");
    private static final Pattern LINK = Pattern.compile("]\\((?!\\w+:)([^)#\\s]+)[^)]*\\)");
    private static final Pattern JAVA = Pattern.compile("(?s)```java\\n(.*?)```");
    private static final List<String> PAGES_WITH_JAVA =
            List.of("README.md", "java-api.md", "input.md", "eigensolver.md", "evaluation.md", "adding-a-model.md");
    private static final String IMPORTED =
            "catalog evaluate graph io model model.heuristic model.plus nn sampling spectral support";

    @TempDir
    Path folder;

    private static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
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

    @TestFactory
    List<DynamicTest> commands() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            Path here = folder.resolve(page.getFileName());
            List<String> lines = find(COMMAND, page);
            writeSmallExamples(Files.createDirectories(here.resolve("examples")), String.join(" ", lines));
            lines.forEach(line -> tests.add(dynamicTest(page.getFileName() + ": " + line, () -> tryOut(line, here))));
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    /** The airports of three states, and any that the commands name. */
    private static void writeSmallExamples(Path examples, String commands) throws IOException {
        List<String> airports = Files.readAllLines(ROOT.resolve("examples/airports.csv")).stream()
                .filter(row -> row.matches("iata,.*|.*,(CA|NV|AZ),.*") || commands.contains(row.substring(0, 3)))
                .toList();
        Set<String> codes = airports.stream().map(row -> row.substring(0, 3)).collect(Collectors.toSet());
        Files.write(examples.resolve("airports.csv"), airports);
        Files.write(
                examples.resolve("flights.csv"),
                Files.readAllLines(ROOT.resolve("examples/flights.csv")).stream()
                        .filter(row -> row.startsWith("origin,")
                                || (codes.contains(row.substring(0, 3)) && codes.contains(row.substring(4, 7))))
                        .toList());
    }

    private static void tryOut(String line, Path here) {
        List<String> words = WORD.matcher(line)
                .results()
                .map(MatchResult::group)
                .map(word -> word.replaceAll("^[\"']|[\"']$", ""))
                .toList();
        ParseResult command = Main.commandLine(Terminal.ofProcess())
                .parseArgs(words.toArray(String[]::new))
                .subcommand();
        if (command == null || !isQuick(command, here)) {
            return;
        }
        String out = command.hasMatchedOption("--out")
                ? command.matchedOption("--out").originalStringValues().get(0)
                : "";
        List<String> placed = words.stream()
                .map(word -> word.equals(out) || FILE.matcher(word).matches()
                        ? here.resolve(word).toString()
                        : word)
                .collect(Collectors.toList());
        if (trainsByEpochs(command)) {
            placed.add("--epochs=1");
        }
        Run run = Run.of(placed.toArray()).ok();
        assertThat(out.isEmpty() ? !run.out().isEmpty() : Files.exists(here.resolve(out)))
                .as("has a result")
                .isTrue();
    }

    private static boolean isQuick(ParseResult command, Path here) {
        List<String> inputs = command.matchedArgs().stream()
                .filter(argument -> !argument.equals(command.commandSpec().findOption("--out"))
                        && !argument.equals(command.commandSpec().findOption("--report")))
                .flatMap(argument -> argument.originalStringValues().stream()
                        .filter(word ->
                                argument.isPositional() || FILE.matcher(word).matches()))
                .toList();
        return inputs.stream().allMatch(input -> Files.isRegularFile(here.resolve(input)))
                && !command.commandSpec().name().equals("serve")
                && (command.commandSpec().name().equals("embed")
                        || Catalog.names().containsAll(models(command)));
    }

    private static boolean trainsByEpochs(ParseResult command) {
        return command.commandSpec().findOption("--epochs") != null
                && !command.hasMatchedOption("--epochs")
                && command.matchedPositionalValue(0, "").startsWith("examples/")
                && models(command).stream()
                        .anyMatch(model -> Catalog.named(model).learns());
    }

    private static List<String> models(ParseResult command) {
        ArgSpec option = command.matchedOption("--model");
        return option == null
                ? List.of(Catalog.DEFAULT)
                : List.of(String.join(",", option.originalStringValues()).split(",", -1));
    }

    @Test
    void linksLeadToFiles() throws IOException {
        for (Path page : pages()) {
            assertThat(find(LINK, page))
                    .allSatisfy(link -> assertThat(page.resolveSibling(link)).exists());
        }
    }

    @Test
    void theClassesAndTestsOfThePapersExist() throws IOException {
        Path page = ROOT.resolve("docs/papers.md");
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
    void javaExamplesCompile() throws IOException {
        StringBuilder source = new StringBuilder("import java.util.*; import java.nio.file.*; import dev.ritz.*;");
        for (String part : IMPORTED.split(" ", -1)) {
            source.append("import dev.ritz.").append(part).append(".*;");
        }
        source.append("class Manual { Network network; void run() throws Exception {\n");
        for (Path page : pages()) {
            if (PAGES_WITH_JAVA.contains(page.getFileName().toString())) {
                source.append("{\n").append(String.join("", find(JAVA, page))).append("}\n");
            }
        }
        assertThat(source).contains("Ritz.train");
        Path file = Files.writeString(
                folder.resolve("Manual.java"), source.append("}}").toString().replace("public record", "record"));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int exit = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-encoding", "UTF-8", file.toString());
        assertThat(exit).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    }
}
