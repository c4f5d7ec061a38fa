package dev.ritz;

import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.suggest.Similarity;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A node that is like another, on the same side.
 *
 * @param source the node that was asked about
 * @param rank its place in that node's list, from 1
 * @param similarity a cosine, above 0 and up to 1
 */
public record SimilarNode(String source, String target, Side side, int rank, double similarity, String why) {
    static Stream<SimilarNode> ranked(NodeNames names, int node, List<Similarity.Match> matches) {
        return IntStream.range(0, matches.size())
                .mapToObj(i -> new SimilarNode(
                        names.name(node),
                        names.name(matches.get(i).node()),
                        names.nodes().side(node),
                        i + 1,
                        matches.get(i).similarity(),
                        matches.get(i).why()));
    }
}
