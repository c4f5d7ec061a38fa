package dev.ritz.graph;

import dev.ritz.storage.IntArray;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which merged pairs are links. The others become {@link Negatives}, and their nodes stay.
 *
 * @param minWeight what a link must weigh at least
 * @param dislikeBelow the weight below which a link counts against; NaN for none
 * @param signed whether otherwise, among positive weights, a negative one counts against and one of 0 is no link
 */
public record WeightFilter(double minWeight, double dislikeBelow, boolean signed) {
    public static WeightFilter atLeast(double minWeight) {
        return new WeightFilter(minWeight, Double.NaN, true);
    }

    /** The network of the pairs that pass. They are distinct, and in the order of a {@link Graph}'s links. */
    public Network apply(NodeNames names, boolean directed, Pairs pairs, LinkValues values) {
        boolean anyPositive = anyPositive(values, pairs.size());
        if (IntStream.range(0, pairs.size()).allMatch(i -> kindOf(values.weight(i), anyPositive) == null)) {
            return new Network(new Graph(names.nodes(), directed, pairs, values), names, List.of(), null);
        }
        Function<Negatives.@Nullable Kind, IntArray> those = sort(values, pairs.size());
        IntArray kept = those.apply(null);
        Graph graph = new Graph(names.nodes(), directed, pairs.select(kept), values.select(kept));
        return new Network(graph, names, List.of(), null).withNegatives(Negatives.of(kind -> {
            IntArray own = those.apply(kind);
            return Triples.plain(names.nodes(), directed, pairs.select(own), values.select(own));
        }));
    }

    /** The indices of the pairs of each kind, and for null those of the links. */
    Function<Negatives.@Nullable Kind, IntArray> sort(LinkValues values, int count) {
        boolean anyPositive = anyPositive(values, count);
        return kind -> IntArray.where(count, i -> kindOf(values.weight(i), anyPositive) == kind);
    }

    private static boolean anyPositive(LinkValues values, int count) {
        return IntStream.range(0, count).anyMatch(i -> values.weight(i) > 0);
    }

    /** Null for a link. Weights compare as floats, so that 0.1 + 0.7 reaches 0.8. */
    Negatives.@Nullable Kind kindOf(float weight, boolean anyPositive) {
        boolean bySign = signed && anyPositive && Double.isNaN(dislikeBelow);
        if (weight < (bySign ? 0 : TinyWeights.toFloat(dislikeBelow))) {
            return Negatives.Kind.DISLIKE;
        }
        if (weight < TinyWeights.toFloat(minWeight)) {
            return Negatives.Kind.TOO_LIGHT;
        }
        return bySign && weight == 0 ? Negatives.Kind.NON_LINK : null;
    }
}
