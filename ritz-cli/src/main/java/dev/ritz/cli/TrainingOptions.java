package dev.ritz.cli;

import dev.ritz.io.ReadOptions;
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

    boolean keepsColumns() {
        return !kept.isEmpty();
    }

    ReadOptions toReadOptions(Progress progress) {
        return input.toReadOptions(kept, progress);
    }

    ModelOptions model() {
        return model;
    }
}
