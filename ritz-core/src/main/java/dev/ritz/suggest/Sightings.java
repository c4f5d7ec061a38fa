package dev.ritz.suggest;

import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.storage.FloatArray;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How many links were seen once, and how many twice. Where weights count sightings, these two estimate how many links
 * were never seen (Chao, 1984).
 */
record Sightings(long once, long twice) {
    /** With fewer repeats than this share of the links, they are more likely slips in the file than a second look. */
    private static final double FEWEST_REPEATED = 0.2;

    /** A scale of ratings ends by here, and piles up at its top, where counts thin out. */
    private static final int LONGEST_SCALE = 10;

    /** Beyond this share the estimate says only that most is missing. */
    private static final double MOST_MISSING = 0.5;

    static Sightings among(DoubleStream weights) {
        double[] few = weights.filter(weight -> weight <= 2).toArray();
        long once = Arrays.stream(few).filter(weight -> weight == 1).count();
        return new Sightings(once, few.length - once);
    }

    /** Those of a graph whose weights are whole numbers from 1 that grow rarer as they rise. */
    static Optional<Sightings> ofCounts(Network network) {
        FloatArray weights = network.graph().values().weights();
        long[] tally = new long[LONGEST_SCALE + 2];
        for (int link = 0; link < weights.size(); link++) {
            float weight = weights.get(link);
            if (weight < 1 || weight != Math.rint(weight)) {
                return Optional.empty();
            }
            tally[(int) Math.min(weight, LONGEST_SCALE + 1)]++;
        }
        int top = IntStream.range(0, tally.length)
                .filter(count -> tally[count] > 0)
                .max()
                .orElse(0);
        boolean scale = network.negatives().count(Negatives.Kind.DISLIKE)
                                + network.negatives().count(Negatives.Kind.TOO_LIGHT)
                        > 0
                || (top > 0 && top <= LONGEST_SCALE && tally[top] > Math.max(2, tally[top - 1]))
                || IntStream.rangeClosed(2, LONGEST_SCALE).anyMatch(count -> tally[count] > tally[1]);
        boolean counts = network.readSettings().weightsAreCounts() || !scale;
        return counts && tally[1] > 0 && weights.size() - tally[1] >= FEWEST_REPEATED * weights.size()
                ? Optional.of(new Sightings(tally[1], tally[2]))
                : Optional.empty();
    }

    /** The links never seen for each that was seen once, in the form that holds for small counts (Chao, 1987). */
    double unseenPerSingleton() {
        return Math.max(1, once - 1) / (2.0 * (twice + 1));
    }

    MissingShare missingShare(int links) {
        double unseen = once * unseenPerSingleton();
        return new MissingShare(Math.min(MOST_MISSING, unseen / (unseen + links)), MissingShare.Basis.ESTIMATED);
    }
}
