package dev.ritz.cli;

import dev.ritz.graph.Network;
import dev.ritz.model.Trainer;
import dev.ritz.suggest.Fit;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Training;
import dev.ritz.support.Job;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What a question is asked of: a saved model, or a graph on which one is trained first. */
final class SourceOptions {
    @Parameters(index = "0", paramLabel = "SOURCE", description = "A graph to train on, or a saved model.")
    private String source;

    @Option(
            names = "--unknown",
            paramLabel = "fail|skip",
            description = "What to do about a name that is no node (default: fail).")
    private Lookup.Unknown unknown = Lookup.Unknown.FAIL;

    @Mixin
    private InputOptions input;

    @Mixin
    private ModelOptions model;

    /** A source that has been read. Training waits, so that a wrong name is refused before it. */
    record Opened(Network network, Lookup lookup, Function<Function<Training, Fit>, Predictor> prepare) {
        /** Trains for what is needed, unless the model was saved. */
        Predictor predictor(Function<Training, Fit> needed) {
            return prepare.apply(needed);
        }
    }

    Opened open(Job job) {
        Trainer trainer = model.trainer();
        Network network = input.read(source, job.progress());
        return new Opened(
                network,
                new Lookup(network, unknown, job.progress()),
                needed -> new Predictor(network, needed.apply(new Training(network, trainer, job))));
    }
}
