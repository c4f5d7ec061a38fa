package dev.ritz.web.server;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.store.ModelSummary;
import dev.ritz.suggest.Proposal;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import dev.ritz.web.view.GraphName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One version of the model, ready for questions. A request is answered from one version throughout. */
final class Served {
    private static final int MOST_LISTS = 32;

    private final String name;
    private final LinkModel model;
    private final ModelSummary summary;
    private final Lazy<NameSearch> names = new Lazy<>();
    private final Map<List<String>, Lazy<List<Proposal>>> overallLists = new ConcurrentHashMap<>();

    Served(String name, LinkModel model, ModelSummary summary) {
        this.name = name;
        this.model = model;
        this.summary = summary;
    }

    /** Prepares the whole graph now, so that no request waits for that. */
    static Served load(Path file, Job job) {
        LinkModel model = Ritz.loadCopy(file, job);
        model.prepare();
        return of(GraphName.of(file.toString()), model);
    }

    static Served of(String name, LinkModel prepared) {
        Served served = new Served(name, prepared, prepared.summary());
        served.search();
        return served;
    }

    String name() {
        return name;
    }

    LinkModel model() {
        return model;
    }

    ModelSummary summary() {
        return summary;
    }

    /** Tags an answer with its model. The tag is of the content, so it stays when a server restarts with the same one. */
    Reply tagged(Reply reply) {
        return reply.withHeader("Ritz-Model", Integer.toHexString(summary.hashCode()));
    }

    NameSearch search() {
        return names.get(() -> new NameSearch(model.network()));
    }

    /** A list of the whole graph goes through every node, so the last few are kept, by what was asked. */
    Lazy<List<Proposal>> overallList(List<String> question) {
        if (overallLists.size() >= MOST_LISTS && !overallLists.containsKey(question)) {
            overallLists.clear();
        }
        return overallLists.computeIfAbsent(question, same -> new Lazy<>());
    }
}
