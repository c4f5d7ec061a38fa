package dev.ritz;

import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.suggest.Ask;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.Distillation;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.List;

/**
 * Vectors for a vector database: the inner product of a source's with a target's ranks that source's links. With two sides
 * each node has one of the two, and otherwise both. Immutable.
 */
public final class NodeVectors {
    public static final int USUAL_DIMENSIONS = 64;
    public static final int MOST_DIMENSIONS = 1_024;

    private final Network network;
    private final Directory directory;
    private final Distillation.Vectors vectors;

    NodeVectors(Network network, Directory directory, Distillation.Vectors vectors) {
        this.network = network;
        this.directory = directory;
        this.vectors = vectors;
    }

    /** Refuses, before any work is done, a type or a size that no vectors can have. */
    static void requirePossible(Network network, int type, int dimensions) {
        if (type == Ask.ANY && network.triples() != null) {
            throw new BadInputException(Message.of("Each type of link ranks in its own way; name one with {type}."));
        }
        int most = Math.min(
                MOST_DIMENSIONS, Integer.MAX_VALUE / Math.max(1, network.graph().nodeCount()));
        if (dimensions < 1 || dimensions > most) {
            throw new BadInputException(Message.of("{dim} must be from 1 to %s, not %s.", most, dimensions));
        }
    }

    public int dimensions() {
        return vectors.sources().columns();
    }

    /** The names of the nodes that can be this end of a link, in alphabetical order. */
    public List<String> names(Side end) {
        return network.names().on(network.graph().twoSided() ? end : Side.SOURCE).stream()
                .sorted()
                .toList();
    }

    /** A node's vector as the source or as the target of a link. */
    public float[] of(Side end, String name) {
        int[] node = directory.requireOn(end, List.of(name));
        return (end == Side.SOURCE ? vectors.sources() : vectors.targets())
                .select(node)
                .values();
    }
}
