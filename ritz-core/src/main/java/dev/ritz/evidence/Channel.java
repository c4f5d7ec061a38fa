package dev.ritz.evidence;

/** A bounded number of nodes that one kind of evidence proposes for a source, each with its value. */
@FunctionalInterface
public interface Channel {
    void propose(Proposals proposals);

    /** Takes each proposed node once. */
    @FunctionalInterface
    interface Proposals {
        void add(int node, float value);
    }
}
