package dev.ritz.columns;

import dev.ritz.features.Coordinates;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the two ends' rows say of a pair, by the links of one graph: a log-likelihood ratio for each comparison. */
public final class ColumnEvidence {
    /** Enough links for a mixing matrix of a hundred values. */
    public static final int LINKS = 50_000;

    /** As a feature, a product of many lifts stops here, so that a float holds its square. */
    public static final double MOST_LIFT = 1e12;

    private final Nodes nodes;
    private final List<Comparison> comparisons;
    private final @Nullable Coordinates place;
    private final LikelihoodRatio byDistance;
    private final LikelihoodRatio byCosine;

    public ColumnEvidence(Graph graph, NodeFeatures features, ColumnSelection selection) {
        nodes = graph.nodes();
        PairSample links = PairSample.ofLinksBothWays(graph, LINKS);
        comparisons = selection.matches().stream()
                .map(match -> new Comparison(features, match, links))
                .toList();
        place = selection.place().map(axes -> new Coordinates(features, axes)).orElse(null);
        Measure unknown = (u, v) -> Double.NaN;
        byDistance = new LikelihoodRatio(place == null ? unknown : place::distance, links);
        byCosine = new LikelihoodRatio(selection.vectors() ? features.matrix()::cosine : unknown, links);
    }

    public List<Comparison> comparisons() {
        return comparisons;
    }

    public Optional<Coordinates> place() {
        return Optional.ofNullable(place);
    }

    /** Of a node and its partner, the one that comparisons take first. */
    public int first(int node, int partner) {
        return nodes.side(node) == Side.SOURCE ? node : partner;
    }

    public int second(int node, int partner) {
        return nodes.side(node) == Side.SOURCE ? partner : node;
    }

    public double logLiftOfDistance(int node, int partner) {
        return byDistance.log(node, partner);
    }

    /** The sum of all, as if they were independent. */
    public double logLift(int node, int partner) {
        double sum = byDistance.log(node, partner) + byCosine.log(node, partner);
        for (Comparison comparison : comparisons) {
            sum += comparison.logLift(first(node, partner), second(node, partner));
        }
        return sum;
    }
}
