package dev.ritz.model.plus;

import dev.ritz.evidence.Column;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Attribution;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Shares a score among the {@link Topic}s by their exact Shapley values (Lundberg and Lee, <i>A unified approach to
 * interpreting model predictions</i>, 2017). A set of topics is worth the mean score of the rivals' rows after they are
 * given the pair's numbers for those topics, and a topic's effect is what it adds, averaged over all orders of joining.
 */
final class Shapley {
    private Shapley() {}

    /**
     * The effects add up to the pair's score less the rivals' mean.
     *
     * @param pair one row
     * @param meanScore the mean score of some rows
     */
    static Attribution of(List<Column> columns, Matrix pair, Matrix rivals, ToDoubleFunction<Matrix> meanScore) {
        List<Topic> byColumn = columns.stream().map(Topic::of).toList();
        List<Topic> topics = byColumn.stream().distinct().sorted().toList();
        int[] bits =
                byColumn.stream().mapToInt(topic -> 1 << topics.indexOf(topic)).toArray();
        double[] worth = IntStream.range(0, 1 << topics.size())
                .mapToDouble(set -> meanScore.applyAsDouble(Matrix.of(
                        rivals.rows(),
                        bits.length,
                        (row, column) -> (set & bits[column]) != 0 ? pair.get(0, column) : rivals.get(row, column))))
                .toArray();

        Map<String, Double> effects = new LinkedHashMap<>();
        for (int topic = 0; topic < topics.size(); topic++) {
            double effect = 0;
            for (int set = 0; set < worth.length; set++) {
                effect += chanceOfPreceding(Integer.bitCount(set), topics.size())
                        * (worth[set | 1 << topic] - worth[set]);
            }
            effects.put(topics.get(topic).title(), effect);
        }
        return new Attribution(worth[0], effects);
    }

    /** s! (n - s - 1)! / n!, the chance that just a given s of n players come before another. */
    private static double chanceOfPreceding(int s, int n) {
        double chance = 1.0 / n;
        for (int i = 1; i <= s && s < n; i++) {
            chance *= (double) i / (n - i);
        }
        return chance;
    }
}
