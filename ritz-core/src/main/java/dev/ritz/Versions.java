package dev.ritz;

import dev.ritz.audit.Audit;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.LazyPredictor;
import dev.ritz.suggest.Similarity;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The predictors behind a {@link LinkModel}: of the network that it was trained on, of the one whose tables it uses, and of
 * that one after its changes. With them go what is computed from the last at its first use.
 */
final class Versions {
    private final LazyPredictor trained;
    private final LazyPredictor prepared;
    private final LazyPredictor current;
    private final Directory directory;
    private final Runnable requireUnchanged;
    private final Lazy<Versions> refreshed = new Lazy<>();

    private final Lazy<Similarity> similarity = new Lazy<>();
    private final Lazy<Audit> audit = new Lazy<>();
    private final Map<List<Integer>, Lazy<NodeVectors>> vectors = new ConcurrentHashMap<>();

    /** {@code requireUnchanged} refuses to go on if a file that is read in place has been written to. */
    Versions(LazyPredictor trained, Runnable requireUnchanged) {
        this(trained, trained, trained, new Directory(trained.network()), requireUnchanged);
    }

    private Versions(
            LazyPredictor trained,
            LazyPredictor prepared,
            LazyPredictor current,
            Directory directory,
            Runnable requireUnchanged) {
        this.requireUnchanged = requireUnchanged;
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

    Similarity similarity() {
        return similarity.get(() -> new Similarity(current.network()));
    }

    Audit audit(Job job) {
        return verified(() -> audit.get(
                () -> Audit.of(current.network().settled(), Catalog.like(current.trainer(), job.progress()), job)));
    }

    /** Only the last that were asked for are kept, since they are as large as the model. */
    NodeVectors vectors(int type, int dimensions, Supplier<NodeVectors> fit) {
        List<Integer> key = List.of(type, dimensions);
        vectors.keySet().retainAll(Set.of(key));
        return vectors.computeIfAbsent(key, same -> new Lazy<>()).get(fit);
    }

    /** An answer that was worked out from the model as it was opened. */
    <T> T verified(Supplier<T> answer) {
        requireUnchanged.run();
        T found = answer.get();
        requireUnchanged.run();
        return found;
    }

    /** The same for answers that are worked out as they are consumed. */
    <T> Stream<T> eachVerified(Supplier<Stream<T>> answers) {
        return verified(answers).peek(next -> requireUnchanged.run());
    }

    void requireUnchanged() {
        requireUnchanged.run();
    }

    /** The trained model on a settled network. */
    Versions on(Network other, Job job) {
        LazyPredictor moved = trained.on(other, job);
        return new Versions(trained, moved, moved, new Directory(moved.network()), requireUnchanged);
    }

    /** A model that follows no changes is prepared anew. */
    Versions with(List<Change> changes, Job job) {
        Network changed = current.network().with(changes);
        return current.trainer().followsChanges()
                ? new Versions(trained, prepared, prepared.after(changed), directory.after(changed), requireUnchanged)
                : on(changed.settled(), job);
    }

    /** With tables of its own, which are computed when they are first needed. */
    Versions refreshed(Job job) {
        return current.equals(prepared)
                ? this
                : refreshed.get(() -> on(current.network().settled(), job));
    }
}
