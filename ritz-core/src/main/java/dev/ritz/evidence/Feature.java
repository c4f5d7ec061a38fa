package dev.ritz.evidence;

/**
 * One number about a pair.
 *
 * @param id its extractor's id, a slash and its own name. Saved weights refer to it, and no logic reads its parts
 */
public record Feature(String id, Group group, Role role) {
    /** How a learner should read a feature. */
    public enum Role {
        PLAIN,
        /** It describes the source alone. */
        SOURCE_TRAIT,
        /** It rises with the chance of a link, so its rank among a source's candidates is evidence too. */
        AFFINITY,
        /** It is about in proportion to the chance of a link, so a learner starts from it. A plan has at most one. */
        PRIOR,
        /** It estimates the entry of the graph with no link missing: near 1 for a link. A plan has at most one. */
        ESTIMATE,
        /** A term of the signed decoder's sum, to be weighed by a learned diagonal. */
        DECODER_TERM
    }

    /** The kinds of evidence that an explanation tells apart. Its time doubles with each that a model has. */
    public enum Group {
        RULES("rules"),
        EMBEDDINGS("embeddings"),
        TYPE_FIT("how the ends fit the type"),
        EIGENVECTORS("the graph's eigenvectors"),
        NODE_FEATURES("features"),
        NEGATIVES("dislikes and known non-links"),
        REPEATS("earlier meetings"),
        TIMES("times"),
        WEIGHTS("weights"),
        DIRECTION("direction"),
        NEAREST_NEIGHBOURS("nodes with similar links"),
        SHARED_NEIGHBOURS("shared neighbours"),
        PATHS("longer paths"),
        POPULARITY("popularity");

        private final String title;

        Group(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }
}
