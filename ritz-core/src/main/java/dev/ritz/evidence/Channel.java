package dev.ritz.evidence;

/** A bounded number of nodes that one kind of evidence proposes for a source, each with its value. */
@FunctionalInterface
public interface Channel {
    /** Offers each proposed node once. */
    void propose(BestNodes best);
}
