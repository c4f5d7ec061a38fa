package dev.ritz.suggest;

import dev.ritz.sampling.Hiding;
import java.util.Arrays;
import java.util.Locale;

/**
 * How a model, and {@code ra} beside it, did on links that were held out from both.
 *
 * @param links how many were held out
 * @param repeats whether they include pairs that met again, for which the baseline is {@code recency}
 * @param nodes how many nodes were asked
 * @param sampled whether those were only a sample of the nodes
 * @param reportedTop {@link #TOP}, or less where that is most of what can be suggested, so that any list would succeed
 * @param chance the share of the links that lists of that length would hold if drawn at random
 */
public record HeldOut(
        int links,
        Hiding hiding,
        boolean repeats,
        int nodes,
        boolean sampled,
        int reportedTop,
        double chance,
        Found model,
        Found baseline) {
    /** The length of the lists in which links are looked for: that of a suggested list by default. */
    public static final int TOP = 10;

    /** A reader would take chance for nothing, and below this would be nearly right. */
    private static final double NOTABLE_CHANCE = 0.1;

    /**
     * What one ranker found.
     *
     * @param recall the share of the held-out links that are in the top 10 of their node, each end counting once
     * @param reportedRecall the same for the reported length
     * @param overallLength how long an overall list was drawn up
     * @param overallHits the ranks in it, from 1, of the links that were held out
     */
    public record Found(double recall, double reportedRecall, int overallLength, int[] overallHits) {
        /** How many of the best suggestions overall were held-out links. */
        public long hitsWithin(int top) {
            return Arrays.stream(overallHits).filter(rank -> rank <= top).count();
        }
    }

    private String baselineName() {
        return repeats ? "recency" : "ra";
    }

    /** For a graph on which nothing could be tested. */
    HeldOut none() {
        Found nothing = new Found(0, 0, 0, new int[0]);
        return new HeldOut(0, hiding, repeats, 0, false, TOP, 0, nothing, nothing);
    }

    /** How far to trust the lists of single nodes. */
    String sentence(String name) {
        return withProtocol(name + " found " + percent(model.reportedRecall()) + " of them in the top " + reportedTop
                + (name.equals(baselineName())
                        ? ""
                        : "; " + baselineName() + " found " + percent(baseline.reportedRecall()))
                + (chance < NOTABLE_CHANCE ? "" : "; a random list would hold " + percent(chance)));
    }

    /** How far to trust an overall list of this length. */
    String overallSentence(String name, int top) {
        int length = Math.max(1, Math.min(top, model.overallLength()));
        return withProtocol(String.format(
                        Locale.ROOT,
                        "%,d of %s's top %,d overall were among them (precision %.0f%%)",
                        model.hitsWithin(length),
                        name,
                        length,
                        100.0 * model.hitsWithin(length) / length)
                + (name.equals(baselineName())
                        ? ""
                        : String.format(Locale.ROOT, "; of %s's, %,d", baselineName(), baseline.hitsWithin(length))));
    }

    private String withProtocol(String finding) {
        if (links == 0 || nodes == 0) {
            return "There were too few links to hold any out, so the confidences are a guess.";
        }
        if (hiding == Hiding.NODES) {
            return String.format(
                    Locale.ROOT,
                    "With all the links of %,d node%s held out, %s.",
                    nodes,
                    nodes == 1 ? "" : "s",
                    finding);
        }
        String count = links == 1 ? "link" : String.format(Locale.ROOT, "%,d links", links);
        return "With " + (hiding == Hiding.MOMENTS ? "the latest " : links == 1 ? "one " : "") + count + " held out"
                + (hiding == Hiding.GROUPS ? " in whole groups" : hiding == Hiding.CLIQUES ? " in whole cliques" : "")
                + (sampled ? String.format(Locale.ROOT, " and %,d nodes asked", nodes) : "") + ", " + finding + ".";
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
