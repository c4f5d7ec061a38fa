package dev.ritz.model.plus;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.NonLinks;
import dev.ritz.support.Hashing;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Non-links from among pairs that look like links, such as neighbours in space. Training allows for the {@link #rate} at
 * which they are drawn, so a score stays the log-odds against a random pair.
 *
 * @param lists each has, for every node, its near partners
 * @param draws how many to try from each list; one that is a link is dropped
 */
record NearPairs(Graph graph, List<SparseMatrix> lists, int draws) {
    Pairs draw(long seed) {
        SplittableRandom random = Hashing.random(seed, "near pairs");
        Pairs.Builder pairs = new Pairs.Builder();
        for (SparseMatrix list : lists) {
            for (int i = 0; i < draws; i++) {
                int u = random.nextInt(list.rows());
                int v = list.start(u) == list.end(u) ? u : list.column(random.nextInt(list.start(u), list.end(u)));
                if (graph.couldAdd(u, v)) {
                    pairs.add(u, v);
                }
            }
        }
        return graph.canonical(pairs.build());
    }

    /** How many uniform draws of non-links would give this pair as often, were it one. */
    double rate(int u, int v) {
        double chance = lists.stream()
                .mapToDouble(list -> chance(list, u, v) + (graph.directed() ? 0 : chance(list, v, u)))
                .sum();
        return draws * chance * (double) NonLinks.count(graph);
    }

    private static double chance(SparseMatrix list, int u, int v) {
        boolean listed = IntStream.range(list.start(u), list.end(u)).anyMatch(at -> list.column(at) == v);
        return listed ? 1.0 / list.rows() / (list.end(u) - list.start(u)) : 0;
    }
}
