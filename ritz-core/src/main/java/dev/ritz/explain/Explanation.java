package dev.ritz.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a pair has its confidence, as docs/explanations.md describes it.
 *
 * @param type that of the link; empty in a graph without types
 * @param rule for a typed link, the best rule that leads to it, as in a suggestion's reason; otherwise empty
 * @param confidence what {@code suggest} gives the pair; NaN, like every confidence here, if it is not known
 * @param meaning what a confidence is the chance of
 * @param known whether the pair is a link already; if so, all else is as if that link were missing
 * @param sharedNeighbours those with the fewest links first
 * @param paths of three links, the strongest first; or else a shortest one
 * @param features the rarest first
 * @param removals null if none were asked for
 */
public record Explanation(
        Node source,
        Node target,
        String type,
        String rule,
        String model,
        double confidence,
        String meaning,
        boolean known,
        Some<Node> sharedNeighbours,
        Some<Route> paths,
        Some<String> features,
        Evidence evidence,
        @Nullable Removals removals,
        Drawing subgraph) {

    /**
     * The first few of a count.
     *
     * @param complete false if a hub cut the count short, so that there are at least that many
     */
    public record Some<T>(long count, boolean complete, List<T> first) {}

    /**
     * A path from the source to the target, whatever the direction of its links.
     *
     * @param arrows for each link, one of — → ← ↔
     * @param strength the product of 1 / degree over the nodes between the ends
     */
    public record Route(List<Node> nodes, List<String> arrows, double strength) {}

    /**
     * The log-odds of the confidence, taken apart: {@code baselineLogOdds} and the effects add up to them.
     *
     * @param baseline what the pair is compared with, in words
     * @param effects the largest first
     * @param exact false if the effects were measured on an excerpt of the graph
     */
    public record Evidence(
            String baseline, double baselineConfidence, double baselineLogOdds, List<Effect> effects, boolean exact) {}

    /** How far one kind of evidence moves the log-odds. */
    public record Effect(String kind, double logOdds) {}

    /**
     * The links whose removal lowers the confidence most, of those that were tried.
     *
     * @param confidenceWithoutAll null if there are no such links
     * @param exact false if the falls were measured on an excerpt of the graph
     * @param nodes how many nodes they were measured on
     */
    public record Removals(
            List<Removal> links, @Nullable Double confidenceWithoutAll, int tried, boolean exact, int nodes) {}

    /**
     * One link, removed alone; or a directed one together with its reverse.
     *
     * @param arrow one of — → ↔
     * @param logOdds the change, which is negative
     */
    public record Removal(Node source, Node target, String arrow, double confidenceWithout, double logOdds) {}

    /**
     * A part of the pair's enclosing subgraph that is small enough to draw. The source and the target come first, and
     * their own link is left out.
     *
     * @param hops each node's distance to the nearer of them
     * @param links pairs of places among the nodes
     * @param ritzValues of this subgraph's normalised Laplacian under the Neumann constraints, ascending
     */
    public record Drawing(
            List<Node> nodes,
            List<Integer> hops,
            boolean directed,
            List<List<Integer>> links,
            List<Double> ritzValues,
            List<List<Double>> ritzVectors) {}
}
