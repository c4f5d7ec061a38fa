package dev.ritz.io.text;

/** How much a file may ask of the reader. Each limit is far above what real files need, and is in docs/reference/input.md. */
public final class Limits {
    /** Characters in a line of text, in a quoted cell, or between two tags of XML. */
    public static final int LINE_LENGTH = 1 << 23;

    /** Columns of a table. */
    public static final int COLUMNS = 1 << 16;

    /** Columns of a feature matrix. */
    public static final int FEATURES = 1 << 24;

    /** Levels of XML elements or GML lists. */
    public static final int NESTING = 100;

    /** Attributes of a graph file that have a default, which every node or link then carries. */
    public static final int DEFAULT_VALUES = 1000;

    /** Bytes that a compressed file may unpack to whatever its size. */
    static final long UNPACKED_FREELY = 16L << 20;

    /** How many times its own size a compressed file may unpack to beyond that. */
    static final int UNPACKED_RATIO = 250;

    /** Nodes or rows that a header may declare with no entries to back them. */
    private static final int DECLARED_FREELY = 250_000;

    /** Further nodes or rows that each entry backs. */
    private static final int DECLARED_PER_ENTRY = 100;

    private Limits() {}

    /** Refuses a count that would take far more memory than the file's content does. */
    public static void requireBacked(Place place, long declared, String things, long entries) {
        requireBacked(place, declared, things, entries, "entry", "entries");
    }

    /** The same, with another name for what backs the count. */
    public static void requireBacked(Place place, long declared, String things, long entries, String one, String many) {
        long most = Math.min(Integer.MAX_VALUE / 2, DECLARED_FREELY + DECLARED_PER_ENTRY * entries);
        if (declared > most) {
            throw place.bad(
                    "it declares " + Phrases.number(declared) + " " + things + ", and the limit for a file with "
                            + Phrases.count(entries, one, many) + " is " + Phrases.number(most));
        }
    }
}
