package dev.ritz.web.server;

import dev.ritz.graph.Network;
import dev.ritz.store.ModelFile;
import dev.ritz.store.ModelSummary;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.Predictor;
import dev.ritz.support.Job;
import java.nio.file.Path;

/** One version of the model file, ready for questions. A request is answered from one version throughout. */
record Served(Predictor predictor, Directory directory, NameSearch search, ModelSummary summary) {
    /** Prepares the whole graph now, so that no request waits for that. */
    static Served load(Path file, Job job) {
        Predictor predictor = ModelFile.read(file);
        Network network = predictor.network();
        predictor.score(
                network.graph().links().slice(0, Math.min(1, network.graph().linkCount())), job);
        predictor.ranker(job);
        return new Served(predictor, new Directory(network), new NameSearch(network), ModelSummary.of(predictor));
    }

    Network network() {
        return predictor.network();
    }
}
