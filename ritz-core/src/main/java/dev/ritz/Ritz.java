package dev.ritz;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.model.Trainer;
import dev.ritz.store.ModelFile;
import dev.ritz.suggest.LazyPredictor;
import dev.ritz.suggest.Need;
import dev.ritz.suggest.Training;
import dev.ritz.support.Job;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Where a program starts.
 *
 * <pre>{@code
 * LinkModel model = Ritz.train(Networks.read(Path.of("flights.csv")));
 * for (Suggestion next : model.suggest("SFO", 10)) { ... }
 * }</pre>
 *
 * Whatever the caller can mend is a {@link dev.ritz.support.BadInputException}, whose message says how.
 */
public final class Ritz {
    private Ritz() {}

    /** Trains the default model on all cores. */
    public static LinkModel train(Network network) {
        return train(network, Catalog.named(Catalog.DEFAULT));
    }

    public static LinkModel train(Network network, Trainer trainer) {
        return train(network, trainer, Job.onAllCores());
    }

    /** Trains with the job's threads and progress reports, which the model keeps for its answers. */
    public static LinkModel train(Network network, Trainer trainer, Job job) {

        LazyPredictor predictor = new LazyPredictor(new Training(network, trainer, job));
        predictor.meeting(Need.all(predictor.network(), predictor.trainer()));
        return new LinkModel(predictor, job);
    }

    /**
     * Returns at once, with a model that learns to score at its first score and to suggest at its first suggestion. Its
     * answers are those of {@link #train}, and a program that asks only one kind of question saves the other's time.
     */
    public static LinkModel trainOnDemand(Network network, Trainer trainer, Job job) {
        return new LinkModel(new LazyPredictor(new Training(network, trainer, job)), job);
    }

    /**
     * Opens a file that {@link LinkModel#save} or {@code ritz train} wrote. A large one is read in place, as questions need it.
     * Ritz may save another model under its name meanwhile, but if a program writes into the file, this one refuses to answer.
     */
    public static LinkModel load(Path file) {
        return load(file, Job.onAllCores());
    }

    public static LinkModel load(Path file, Job job) {
        ModelFile.Opened opened = ModelFile.open(file);
        return new LinkModel(new Versions(new LazyPredictor(opened.model()), opened.requireUnchanged()), job);
    }

    /** Reads and checks the whole file now, and needs it no longer. What is too large for the heap goes to scratch files. */
    public static LinkModel loadCopy(Path file, Job job) {
        return new LinkModel(new LazyPredictor(ModelFile.read(file)), job);
    }

    /** The release of this library. */
    public static String version() {
        return Objects.requireNonNullElse(Ritz.class.getPackage().getImplementationVersion(), "unreleased");
    }
}
