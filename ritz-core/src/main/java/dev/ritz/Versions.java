package dev.ritz;

import dev.ritz.audit.Audit;
import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.LazyPredictor;
import dev.ritz.suggest.Similarity;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The predictors behind a {@link LinkModel}: of the network that it was trained on, of the one whose tables it uses, and of
 * that one after its changes. With them go what is computed from the last at its first use.
 */
final class Versions {
    private final LazyPredictor trained;
    private final LazyPredictor prepared;
    private final LazyPredictor current;
    private final Directory directory;
    private final Lazy<Versions> refreshed = new Lazy<>();

    final Lazy<Similarity> similarity = new Lazy<>();
    final Lazy<Audit> audit = new Lazy<>();
    final Map<List<Integer>, Lazy<NodeVectors>> vectors = new ConcurrentHashMap<>();

    Versions(LazyPredictor trained) {
        this(trained, trained);
    }

    private Versions(LazyPredictor trained, LazyPredictor prepared) {
        this(trained, prepared, prepared, new Directory(prepared.network()));
    }

    private Versions(LazyPredictor trained, LazyPredictor prepared, LazyPredictor current, Directory directory) {
        this.trained = trained;
        this.prepared = prepared;
        this.current = current;
        this.directory = directory;
    }

    LazyPredictor current() {
        return current;
    }

    Directory directory() {
        return directory;
    }

    /** The trained model on a settled network. */
    Versions on(Network other, Job job) {
        return new Versions(trained, trained.on(other, job));
    }

    /** A model that follows no changes is prepared anew. */
    Versions with(List<Change> changes, Job job) {
        Network changed = current.network().with(changes);
        return current.trainer().followsChanges()
                ? new Versions(trained, prepared, prepared.after(changed), directory.after(changed))
                : on(changed.settled(), job);
    }

    /** With tables of its own, which are computed when they are first needed. */
    Versions refreshed(Job job) {
        return current.equals(prepared)
                ? this
                : refreshed.get(() -> on(current.network().settled(), job));
    }
}
