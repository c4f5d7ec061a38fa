package dev.ritz.evidence;

import java.util.List;

/** One kind of evidence about the pairs of a view. Immutable: what changes from pair to pair lives in a lens. */
interface Clue {
    List<Column> columns();

    /** A new lens, for one thread. */
    Lens lens();

    /** Looks at the pairs that start at one source. */
    interface Lens {
        /** Does the work that the source's pairs share. */
        default void focus(int source) {}

        /** Writes one number for each column. */
        void describe(int source, int target, Row row);

        /** Ways to find targets that this clue rates highly. */
        default List<Channel> channels(int source) {
            return List.of();
        }
    }
}
