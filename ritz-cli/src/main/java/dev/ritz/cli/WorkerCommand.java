package dev.ritz.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * The JVM behind the Python package. It listens on stdin alone, so that no other user can reach it, and ends when that is
 * closed. {@link Worker} has the protocol.
 */
@Command(name = "worker", hidden = true, description = "Run the commands that a program sends to stdin.")
final class WorkerCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FOLDER", description = "Where to make a private folder for the program's tables.")
    private Path temporary;

    @Override
    public Integer call() throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        // No command may take the requests for its input.
        System.setIn(InputStream.nullInputStream());
        Path folder = Files.createTempDirectory(temporary, "ritz-");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
        try (Worker worker = new Worker(Main.terminal(command).out())) {
            worker.send(Map.of("id", 0, "exit", 0, "folder", folder.toString()));
            requests.lines().forEach(worker::accept);
        }
        return 0;
    }
}
