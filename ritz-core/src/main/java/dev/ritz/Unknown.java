package dev.ritz;

import dev.ritz.graph.Side;
import dev.ritz.suggest.Directory;

/** What to do about a name that is no node. */
public enum Unknown {
    /** Throw an {@link dev.ritz.suggest.UnknownNodeException}. */
    FAIL,
    /** Go on without it. */
    SKIP;

    /** The node, or -1 for a name that is skipped. */
    int find(Directory directory, Side side, String name) {
        return this == FAIL ? directory.require(side, name) : directory.find(side, name);
    }

    /** Whether to go on with a type. One that fails is refused when it is looked up. */
    boolean knowsType(Directory directory, String name) {
        return this == FAIL || directory.hasType(name);
    }
}
