package dev.ritz.web.server;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.store.ModelSummary;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import java.nio.file.Path;

/** One version of the model, ready for questions. A request is answered from one version throughout. */
record Served(LinkModel model, Lazy<NameSearch> names, ModelSummary summary) {
    /** Prepares the whole graph now, so that no request waits for that. */
    static Served load(Path file, Job job) {
        LinkModel model = Ritz.loadCopy(file, job);
        model.prepare();
        return new Served(model, new Lazy<>(new NameSearch(model.network())), model.summary());
    }

    NameSearch search() {
        return names.get(() -> new NameSearch(model.network()));
    }
}
