package dev.ritz.spark.job;

import dev.ritz.spark.RitzModel;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "train", description = "Train a model, and save it in a file that the command line reads too.")
final class TrainCommand implements Callable<Integer> {
    @Spec
    private CommandSpec self;

    @Parameters(paramLabel = "GRAPH", description = "A table of links.")
    private String graph;

    @Option(names = "--out", required = true, paramLabel = "FILE.ritz", description = "The new model file.")
    private String out = "";

    @Mixin
    private TableOptions tables;

    @Mixin
    private TrainingOptions training;

    @Override
    public Integer call() throws IOException {
        tables.requireNew(out);
        RitzModel model = training.fit(graph, tables);
        model.saveFile(out);
        self.commandLine().getErr().println(model.heldOut());
        return 0;
    }
}
