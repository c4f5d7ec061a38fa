package dev.ritz.cli;

import dev.ritz.graph.Network;
import dev.ritz.io.ReadOptions;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Progress;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a graph is read, and what is trained on it, for a model that will answer later questions. */
final class TrainingOptions {
    @Option(
            names = "--keep-column",
            paramLabel = "COLUMN",
            description = "Save this node column in the model, for --where; may repeat.")
    private List<String> kept = new ArrayList<>();

    @Mixin
    private InputOptions input;

    @Mixin
    private ModelOptions model;

    /** A saved model is trained again on its graph as that was read. */
    void refuseReadingFor(String savedModel, Network saved) {
        input.refuseFor(savedModel, saved, "leave it out, or train on the graph's file");
        if (!kept.isEmpty()) {
            throw new BadInputException("--keep-column needs the node table, and " + savedModel
                    + " is a saved model; train on the graph's file.");
        }
    }

    ReadOptions toReadOptions(Progress progress) {
        return input.toReadOptions(kept, progress);
    }

    ModelOptions model() {
        return model;
    }
}
