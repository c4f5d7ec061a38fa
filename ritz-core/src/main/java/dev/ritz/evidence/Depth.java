package dev.ritz.evidence;

/**
 * How many targets retrieval takes at first.
 *
 * @param ofEach from each candidate source
 * @param inAll of all those together; {@link Integer#MAX_VALUE} for no limit
 */
public record Depth(int ofEach, int inAll) {
    /** That of a plan for scoring pairs. */
    public static final Depth NONE = of(0);

    public static Depth of(int ofEach) {
        return new Depth(ofEach, Integer.MAX_VALUE);
    }

    /** So many times as deep, but with no more from one source than there are nodes. At that depth there is no limit. */
    public Depth times(int factor, int nodes) {
        return (long) factor * ofEach >= nodes
                ? of(nodes)
                : new Depth(factor * ofEach, (int) Math.min(Integer.MAX_VALUE, (long) factor * inAll));
    }
}
