package dev.ritz.evidence;

import dev.ritz.kernel.Table;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * Computes a few related features of a pair, and may propose candidates. Saved models name it by its id, so what it
 * computes from given hyperparameters never changes: a better extractor gets a new id. Only {@link #suits} and {@link
 * #choose} may be retuned, since a model saves what they decided.
 *
 * <p>A <i>local</i> extractor's numbers depend only on the links near a pair. The others read the whole graph.
 */
public abstract class FeatureExtractor {
    private final String id;
    private final Feature.Group group;
    private final Scope scope;

    public enum Scope {
        LOCAL,
        GLOBAL
    }

    /**
     * Memory in floats: kept for each node and for each link, and needed on the heap for each node while preparing.
     *
     * @param stored whether all that is kept is in tables, which need not be on the heap
     */
    public record Memory(long perNode, long perLink, long whilePreparing, boolean stored) {
        public Memory(long perNode, long perLink, long whilePreparing) {
            this(perNode, perLink, whilePreparing, false);
        }

        public static Memory inTables(long perNode, long perLink, long whilePreparing) {
            return new Memory(perNode, perLink, whilePreparing, true);
        }
    }

    /** A table that an extractor reads. Extractors and tasks that ask for one kind at the same sizes share it. */
    public record TableSpec(
            String kind, List<Integer> sizes, boolean readsLinks, BiFunction<View, Job, Table> compute) {
        public String name() {
            return sizes.stream().map(size -> "-" + size).collect(Collectors.joining("", kind, ""));
        }
    }

    protected FeatureExtractor(String id, Feature.Group group, Scope scope) {
        this.id = id;
        this.group = group;
        this.scope = scope;
    }

    public final String id() {
        return id;
    }

    public final Feature.Group group() {
        return group;
    }

    public final Scope scope() {
        return scope;
    }

    /**
     * Whether {@link #extract} is run again on each changed view, so that its features are fresh at once. It must then take a
     * time that does not depend on the graph's size, apart from what it does {@linkplain Extraction#once once}. The features of
     * the others stay as they were until the tables are refreshed.
     */
    public boolean followsChanges() {
        return scope == Scope.LOCAL && group != Feature.Group.NODE_FEATURES;
    }

    /** Whether a new plan has this extractor. */
    public boolean suits(Planning planning) {
        return true;
    }

    /** Whether it says anything of a source that has no links. */
    public boolean describesNewcomers() {
        return group == Feature.Group.NODE_FEATURES || group == Feature.Group.POPULARITY;
    }

    /** The sizes for a new plan. Nothing else may depend on how large or dense a graph is. */
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE;
    }

    public List<TableSpec> tables(Hyperparameters chosen) {
        return List.of();
    }

    public abstract Memory memory(Hyperparameters chosen);

    /** Declares the features and candidate sources of one view, whose {@link #tables} are ready. */
    public abstract void extract(Hyperparameters chosen, Extraction out);
}
