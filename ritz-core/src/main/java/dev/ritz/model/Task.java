package dev.ritz.model;

/** The question that a model is trained for. */
public enum Task {
    /** Is this pair a link, rather than a pair drawn at random? */
    SCORE,
    /** Which of this node's candidates are its links? */
    SUGGEST,
    /** Which would be the links of this node, which has features and no links yet? */
    NEWCOMERS,
    /** Would a link between these two be positive, rather than a dislike? */
    SIGN,
    /** Is this a real link, rather than one of the {@link dev.ritz.sampling.Decoys}? */
    AUDIT;

    /** Whether a source's many candidates are asked about, rather than single pairs. */
    public boolean makesLists() {
        return this == SUGGEST || this == NEWCOMERS;
    }
}
