package dev.ritz.model;

/** The question that a model is trained for. */
public enum Task {
    /** Is this pair a link, rather than a pair drawn at random? */
    SCORE,
    /** Which of this node's candidates are its links? */
    SUGGEST,
    /** Which would be the links of this node, which has features and no links yet? */
    NEWCOMERS
}
