package dev.ritz.columns;

import dev.ritz.features.Coordinates;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a node table that a graph's links depend on, strongest first. Only these become features, so a column
 * that is noise costs neither accuracy nor time.
 *
 * @param matches a column of one end that tells of a column of the other
 * @param profiles columns in which the neighbours of a node are alike
 * @param traits columns that tell how many links a node has
 * @param place where the nodes lie, if links are short
 * @param vectors whether the cosine of text or of many numbers tells of links
 */
public record ColumnSelection(
        List<Match> matches,
        List<Variable> profiles,
        List<Variable> traits,
        Optional<Coordinates.Axes> place,
        boolean vectors) {
    public static final ColumnSelection NONE = ofVectors(false);

    /** A column of a pair's first end, and one of its second. */
    public record Match(Variable first, Variable second) {
        Match reversed() {
            return new Match(/* first= */ second, /* second= */ first);
        }
    }

    public static ColumnSelection ofVectors(boolean vectors) {
        return new ColumnSelection(List.of(), List.of(), List.of(), Optional.empty(), vectors);
    }

    public static ColumnSelection ofMatches(List<Match> matches) {
        return new ColumnSelection(matches, List.of(), List.of(), Optional.empty(), false);
    }

    public static ColumnSelection of(Graph graph, @Nullable NodeFeatures features) {
        return features == null || graph.linkCount() == 0 ? NONE : new ColumnScreening(graph, features).select();
    }

    /** Whether the two ends' cells say anything of a pair. */
    public boolean comparesEnds() {
        return !matches.isEmpty() || place.isPresent() || vectors;
    }
}
