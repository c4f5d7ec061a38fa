package dev.ritz;

import dev.ritz.graph.NodeNames;
import dev.ritz.suggest.Proposal;

/**
 * A link that the graph lacks. The source is the node that was asked about, except that with two sides it is always the
 * end on the source side, and of a typed link it is always the head.
 *
 * @param rank its place in its list, from 1
 * @param confidence the chance that it is a missing link, as docs/confidence.md defines it; NaN if not known
 * @param why a fact of the graph that speaks for it
 * @param type the type of the link; empty in a graph without types
 */
public record Suggestion(String source, String target, int rank, double confidence, String why, String type) {
    static Suggestion of(NodeNames names, Proposal link) {
        return new Suggestion(
                names.name(link.source()),
                names.name(link.target()),
                link.rank(),
                link.confidence(),
                link.why(),
                link.type());
    }
}
