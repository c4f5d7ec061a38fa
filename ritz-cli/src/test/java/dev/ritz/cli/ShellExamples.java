package dev.ritz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.Ritz;
import dev.ritz.io.Networks;
import dev.ritz.io.benchmark.BenchmarkName;
import dev.ritz.io.table.Database;
import dev.ritz.storage.Scratch;
import dev.ritz.store.ModelFile;
import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

/** Runs the commands of one page of the manual, in their order and in this process, as if from a folder. */
final class ShellExamples implements AutoCloseable {
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");
    private static final Pattern VARIABLE = Pattern.compile("^\\w+=(\"[^\"]*\"|\\S*) ?");
    private static final Set<String> OUTPUTS = Set.of("--out", "--report");
    private static final String SERVER = "localhost:8080/";

    private final Path folder;
    private final List<Server> servers = new ArrayList<>();

    /** An example's --scratch would hold for the whole process, and so outlive its folder. */
    private final Path scratch = Scratch.folder();

    ShellExamples(Path folder) {
        this.folder = folder;
    }

    static List<String> words(String line) {
        return WORD.matcher(VARIABLE.matcher(line).replaceFirst(""))
                .results()
                .map(word -> word.group().replaceAll("^[\"']|[\"']$", ""))
                .toList();
    }

    void run(String line) throws IOException, InterruptedException {
        List<String> words = words(line);
        if (words.isEmpty()) {
            return;
        }
        List<String> arguments = words.subList(1, words.size());
        switch (words.get(0)) {
            case "./ritz", "ritz" -> ritz(arguments);
            case "curl" -> curl(arguments);
            // The first is the build itself, and the second is for ritz-spark's tests.
            case "mvn", "spark-submit" -> {}
            default -> assertThat(Path.of("..", words.get(0))).isExecutable();
        }
    }

    private void ritz(List<String> arguments) {
        CommandLine commands = Main.commandLine(Terminal.ofProcess());
        List<String> placed = new ArrayList<>();
        List<Path> outputs = new ArrayList<>();
        for (String given : arguments) {
            String word = StandIns.WORDS.getOrDefault(given, given);
            assertThat(BenchmarkName.parse(word))
                    .as("a download without a stand-in")
                    .isEmpty();
            assertThat(Database.isAddress(word))
                    .as("a database without a stand-in")
                    .isFalse();
            if (given.contains(":") && !word.equals(given) && !Database.isAddress(given)) {
                assertThat(BenchmarkName.parse(given))
                        .as("the download %s", given)
                        .isPresent();
            }
            boolean output = !placed.isEmpty() && OUTPUTS.contains(placed.get(placed.size() - 1));
            if (output) {
                outputs.add(folder.resolve(word));
            }
            placed.add(placed.isEmpty() ? word : output ? folder.resolve(word).toString() : inFolder(word));
        }
        CommandLine alone = placed.size() == 1 ? commands.getSubcommands().get(placed.get(0)) : null;
        if (alone != null && !alone.getCommandSpec().positionalParameters().isEmpty()) {
            // A sentence names the command, without its arguments.
            placed.add("--help");
        } else if (placed.get(0).equals("serve")) {
            // The command would hold a fixed port and never return, so only its server is started.
            ParseResult serve =
                    commands.parseArgs(placed.toArray(String[]::new)).subcommand();
            String source = serve.matchedPositionalValue(0, "");
            servers.add(
                    ModelFile.isModel(source)
                            ? Http.serve(Path.of(source))
                            : Server.startTraining(
                                    "graph",
                                    () -> Ritz.train(Networks.read(Path.of(source))),
                                    Access.loopback(),
                                    Job.SERIAL));
            return;
        }
        if (Collections.indexOfSubList(placed, List.of("--model", "all")) >= 0) {
            // Training every model to the end would take as long as all other examples together.
            placed.add("--epochs=1");
        }
        if (placed.get(0).equals("evaluate") && !placed.contains("--seeds")) {
            // The two further seeds of the default would only repeat the training.
            placed.add("--seeds=1");
        }
        Run run = Run.of(placed.toArray()).ok();
        assertThat(outputs).allMatch(Files::exists);
        assertThat(outputs.isEmpty() && run.out().isBlank()).as("has no result").isFalse();
    }

    /** A file's name, alone or as in {@code NAME=FILE}, becomes its path. */
    private String inFolder(String word) {
        int start = word.indexOf('=') + 1;
        Path file = folder.resolve(word.substring(start));
        return Files.exists(file) || word.contains(OutsideScores.SEED) ? word.substring(0, start) + file : word;
    }

    /** Asks the server that the page last started, as {@code curl ADDRESS [-d BODY]} would. */
    private void curl(List<String> arguments) throws IOException, InterruptedException {
        assertThat(arguments.get(0)).startsWith(SERVER);
        URI address = servers.get(servers.size() - 1)
                .uri()
                .resolve("/" + arguments.get(0).substring(SERVER.length()));
        HttpRequest.Builder request = HttpRequest.newBuilder(address).version(HttpClient.Version.HTTP_1_1);
        if (arguments.size() > 1) {
            assertThat(arguments).hasSize(3).element(1).isEqualTo("-d");
            request.header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString(arguments.get(2)));
        }
        HttpResponse<String> answer =
                HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        assertThat(answer.body()).contains("\"target\"");
    }

    @Override
    public void close() {
        servers.forEach(Server::close);
        Scratch.use(scratch);
    }
}
