package dev.ritz;

import org.jspecify.annotations.Nullable;

/** The scores of a list of pairs, by their places in it. Immutable. */
public final class Scores {
    private final AskedPairs asked;
    private final double[] scores;
    private final double @Nullable [] confidences;
    private final double @Nullable [] positives;

    /** Takes the figures of the pairs that were found. */
    Scores(AskedPairs asked, double[] scores, double @Nullable [] confidences, double @Nullable [] positives) {
        this.asked = asked;
        this.scores = asked.spread(scores);
        this.confidences = confidences == null ? null : asked.spread(confidences);
        this.positives = positives == null ? null : asked.spread(positives);
    }

    public int size() {
        return scores.length;
    }

    /** The pair as it was asked. */
    public NodePair pair(int place) {
        return asked.pairs().get(place);
    }

    /** NaN for a pair with a skipped name, and for one that no link can join, such as a node with itself. */
    public double score(int place) {
        return scores[place];
    }

    /** Whether these are from {@link LinkModel#scoresWithConfidence}. */
    public boolean hasConfidences() {
        return confidences != null;
    }

    /** NaN unless they were asked for, and for a pair that would never be suggested, such as a link. */
    public double confidence(int place) {
        return confidences == null ? Double.NaN : confidences[place];
    }

    /** Whether the graph has dislikes, and the model has learned to tell them from links. */
    public boolean isSigned() {
        return positives != null;
    }

    /** The chance that a link between the two is positive; NaN unless the model {@linkplain #isSigned is signed}. */
    public double positive(int place) {
        return positives == null ? Double.NaN : positives[place];
    }

    /** Whether the pair is a link already, or a dislike. */
    public boolean known(int place) {
        return asked.known(place);
    }

    /** Whether neither name was skipped. */
    public boolean hasBothEnds(int place) {
        return asked.hasBothEnds(place);
    }

    /** The source's number in the network, or -1 if its name was skipped. */
    public int sourceNode(int place) {
        return asked.source(place);
    }

    public int targetNode(int place) {
        return asked.target(place);
    }
}
