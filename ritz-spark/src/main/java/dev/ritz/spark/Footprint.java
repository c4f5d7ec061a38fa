package dev.ritz.spark;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.GraphIndex;
import dev.ritz.sampling.GraphSize;
import dev.ritz.suggest.Heap;
import java.io.Serializable;
import java.util.Locale;

/**
 * The heap that a model needs for a graph on Spark: {@link Heap}'s estimate, and what Spark adds to it.
 *
 * @param graph has no links or features if they have not been counted yet
 * @param broadcast bytes of the file in which the graph travels
 */
record Footprint(String model, GraphSize graph, long broadcast) implements Serializable {
    /** Names are sorted in Java arrays. */
    private static final long MOST_NODES = 800_000_000;

    private static final long SPARK_ITSELF = 300L << 20;

    /** The default of {@code spark.memory.fraction}. */
    private static final double SPARKS_SHARE = 0.6;

    /** A name as a string, with its key and its place in a sort. */
    private static final long NAME_BYTES = 90;

    /** Refuses what no amount of memory would hold. */
    static void requireCountable(long nodes, long links) {
        if (links > GraphIndex.MOST_LINKS || nodes > MOST_NODES) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "The graph has %,d nodes and %,d links, and Ritz holds at most %,d and %,d.",
                    nodes,
                    links,
                    MOST_NODES,
                    GraphIndex.MOST_LINKS));
        }
    }

    /** The driver numbers the nodes and fits the networks, and an executor prepares tables. */
    long toTrain(int threads) {
        return heapFor(NAME_BYTES * graph.nodes() + Heap.toTrain(Catalog.named(model), graph, threads));
    }

    /** Spark keeps a broadcast twice, as pieces and as their value, as far as its share of the heap goes; the rest is on disk. */
    long heapFor(long live) {
        long own = (long) (Heap.HEADROOM * live);
        return SPARK_ITSELF + own + Math.min(2 * broadcast, (long) (own * SPARKS_SHARE / (1 - SPARKS_SHARE)));
    }

    String inWords() {
        return String.format(Locale.ROOT, "%s on %,d nodes", model, graph.nodes())
                + (graph.links() == 0
                        ? ", before their links,"
                        : String.format(Locale.ROOT, " and %,d links", graph.links()));
    }
}
