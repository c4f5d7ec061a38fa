package dev.ritz.signrank;

/**
 * An embedding, and how well it reproduces the graph that it was fitted to.
 *
 * @param latentDimension the model's own size, of which the embedding's dimension is a multiple
 */
public record Fit(Embedding embedding, int latentDimension, long wrongPairs) {
    public boolean faithful() {
        return wrongPairs == 0;
    }

    /** The fit with fewer wrong pairs, or of equals the smaller. */
    Fit orBetter(Fit other) {
        boolean better = other.wrongPairs < wrongPairs
                || (other.wrongPairs == wrongPairs && other.latentDimension < latentDimension);
        return better ? other : this;
    }
}
