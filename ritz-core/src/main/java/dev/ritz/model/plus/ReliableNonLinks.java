package dev.ritz.model.plus;

import dev.ritz.evidence.Feature;
import dev.ritz.graph.Graph;
import dev.ritz.sampling.NonLinks;
import java.util.ArrayList;
import java.util.List;

/**
 * Leaves out the drawn non-links that are most likely missing links, as in learning from positive and unlabelled
 * examples (Liu, Lee, Yu and Li, 2002). In a dense graph they are nearly all the non-links that look like links, and a
 * network that learns them as non-links puts the likeliest pairs in no useful order.
 */
final class ReliableNonLinks {
    /** A non-link with a higher {@linkplain Feature.Role#ESTIMATE estimate} is suspect. */
    private static final float MOST_ESTIMATE = 0.35f;

    /** With more suspect pairs than this for each link, the graph's blocks are loose, and not merely incomplete. */
    private static final double MOST_MISSING = 1 / 3.0;

    private ReliableNonLinks() {}

    /**
     * The set without them. A plan with an estimate is for scoring, so its non-links are uniform. Where the suspects are
     * too many, all stay, and the estimate counts as a plain feature.
     */
    static TrainingSet keptIn(TrainingSet all, Graph graph) {
        int column = all.features().stream().map(Feature::role).toList().indexOf(Feature.Role.ESTIMATE);
        if (column < 0) {
            return all;
        }
        List<Example> kept = all.pairs().stream()
                .filter(example -> example.link() || example.row()[column] < MOST_ESTIMATE)
                .toList();
        long nonLinks = all.pairs().stream().filter(example -> !example.link()).count();
        double suspectShare = (double) (all.pairs().size() - kept.size()) / Math.max(1, nonLinks);
        if (suspectShare * NonLinks.count(graph) <= MOST_MISSING * graph.linkCount()) {
            return new TrainingSet(all.features(), all.candidateSources(), kept, all.sources());
        }
        List<Feature> plain = new ArrayList<>(all.features());
        plain.set(column, new Feature(plain.get(column).id(), plain.get(column).group(), Feature.Role.PLAIN));
        return new TrainingSet(plain, all.candidateSources(), all.pairs(), all.sources());
    }
}
