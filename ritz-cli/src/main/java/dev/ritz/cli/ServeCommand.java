package dev.ritz.cli;

import dev.ritz.store.ModelFile;
import dev.ritz.support.BadInputException;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import java.io.File;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Answer over HTTP, with a page to search and an API.")
final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "MODEL", description = "A saved model. If the file is replaced, the new one is taken up.")
    private String model;

    @Option(names = "--port", paramLabel = "N", description = "Default: 8080; 0 takes any that is free.")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen (default: 127.0.0.1). Any other than loopback needs --token-file.")
    private String host = "127.0.0.1";

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "Holds the bearer token that requests must carry.")
    private @Nullable Path tokenFile;

    @Option(names = "--live", description = "Take links over HTTP, and keep them in the folder MODEL.live.")
    private boolean live;

    @Option(names = "--request-log", paramLabel = "FILE", description = "Append a line of JSON for each request.")
    private @Nullable Path requestLog;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws InterruptedException {
        Access access = new Access(host, port, tokenFile, requestLog);
        if (new File(model).exists() && !ModelFile.isModel(model)) {
            throw new BadInputException("serve takes a saved model, and " + model + " is none; ritz train makes one.");
        }
        Server server = live
                ? Server.startLive(Path.of(model), access, run.job())
                : Server.start(Path.of(model), access, run.job());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        Main.terminal(command).tell("Serving " + model + " at " + server.uri());
        server.await();
        return 0;
    }
}
