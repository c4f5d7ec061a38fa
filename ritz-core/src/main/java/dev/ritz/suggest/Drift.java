package dev.ritz.suggest;

import dev.ritz.model.Ranking;
import dev.ritz.storage.DoubleArray;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How scores move when the held-out links return. Every pair then has more shared neighbours and walks, so the same
 * chance of a link shows as a higher score. Scores are matched by their rank among the same nodes' suggestions.
 */
final class Drift {
    static final Drift NONE = new Drift(new double[0][], new Ranking[0]);

    private final DoubleArray before;
    private final double[] after;

    /** For each of some nodes, the scores of its list without the held-out links, and its list with them. */
    Drift(double[][] without, Ranking[] with) {
        DoubleArrayList earlier = new DoubleArrayList();
        DoubleArrayList later = new DoubleArrayList();
        for (int i = 0; i < without.length; i++) {
            int length = Math.min(without[i].length, with[i].size());
            earlier.addElements(earlier.size(), without[i], 0, length);
            later.addElements(later.size(), with[i].scores(), 0, length);
        }
        before = DoubleArray.wrap(earlier.doubleStream().sorted().toArray());
        after = later.doubleStream().sorted().toArray();
    }

    /**
     * Gives each of a past period's suggestions the score that has the same weighted rank among today's. Scores wander as a graph
     * grows, far more than the share of the lists that comes true does.
     */
    static List<Outcome> toQuantilesOf(List<Outcome> past, List<Outcome> today) {
        Comparator<Outcome> byScore = Comparator.comparingDouble(Outcome::score);
        List<Outcome> then = past.stream().sorted(byScore).toList();
        List<Outcome> now = today.stream().sorted(byScore).toList();
        double scale = now.stream().mapToDouble(Outcome::weight).sum()
                / then.stream().mapToDouble(Outcome::weight).sum();
        List<Outcome> moved = new ArrayList<>();
        double below = 0;
        double passed = 0;
        for (int from = 0, to = 0, match = 0; from < then.size() && !now.isEmpty(); from = to) {
            double tied = 0;
            while (to < then.size() && then.get(to).score() == then.get(from).score()) {
                tied += then.get(to++).weight();
            }
            while (match + 1 < now.size() && passed + now.get(match).weight() < scale * (below + tied / 2)) {
                passed += now.get(match++).weight();
            }
            for (Outcome one : then.subList(from, to)) {
                moved.add(new Outcome(one.pair(), now.get(match).score(), one.hit(), one.weight()));
            }
            below += tied;
        }
        return now.isEmpty() ? past : moved;
    }

    /** Moves a score as far as the matched one at or above it; tied scores all move as the middle one does. */
    double apply(double score) {
        if (before.isEmpty()) {
            return score;
        }
        int count = before.size();
        int match = Math.min(
                count - 1, (before.countBelow(0, count, score) + before.countBelow(0, count, Math.nextUp(score))) / 2);
        return score + after[match] - before.get(match);
    }
}
