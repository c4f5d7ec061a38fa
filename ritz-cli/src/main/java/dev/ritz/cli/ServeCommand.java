package dev.ritz.cli;

import dev.ritz.Ritz;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.model.Trainer;
import dev.ritz.store.ModelFile;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.web.server.Access;
import dev.ritz.web.server.Server;
import dev.ritz.web.view.GraphName;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Answer over HTTP, with a page and an API. Alone, it takes a file from the page.")
final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "SOURCE",
            description =
                    "A graph to train on first, or a saved model, whose file is taken up again when it is replaced.")
    private @Nullable String source;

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
    private TrainingOptions training;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws InterruptedException {
        Access access = new Access(host, port, tokenFile, requestLog);
        Server server = start(access, run.job());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        Main.terminal(command)
                .tell(
                        source == null
                                ? "Drop a file of links on the page at " + server.uri()
                                : "Serving " + (ModelFile.isModel(source) ? source : GraphName.of(source)) + " at "
                                        + server.uri());
        server.await();
        return 0;
    }

    private Server start(Access access, Job job) {
        String given = source;
        if (given != null && ModelFile.isModel(given)) {
            refuseTrainingOptions(given + " is a saved model");
            return live ? Server.startLive(Path.of(given), access, job) : Server.start(Path.of(given), access, job);
        }
        if (live) {
            throw new BadInputException("--live keeps its changes beside a saved model; ritz train makes one.");
        }
        if (given == null) {
            refuseTrainingOptions("an uploaded file gets its options on the page");
            return Server.startForUploads(PageOptions::parse, access, job);
        }
        Trainer trainer = training.model().trainer();
        ReadOptions reading = training.toReadOptions(job.progress());
        return Server.startTraining(
                GraphName.of(given), () -> Ritz.train(Networks.read(given, reading), trainer, job), access, job);
    }

    private void refuseTrainingOptions(String reason) {
        UnusedOptions.refuseMixin(
                command, "training", name -> name + " is for a graph to train on, and " + reason + "; leave it out.");
    }
}
