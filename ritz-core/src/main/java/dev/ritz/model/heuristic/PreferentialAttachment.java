package dev.ritz.model.heuristic;

import dev.ritz.graph.Graph;
import dev.ritz.model.Ranker;
import dev.ritz.model.Scorer;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import dev.ritz.retrieval.PopularNodes;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.stream.IntStream;

/**
 * d(u) d(v); with direction, the links that leave u times those that reach v. Barabási et al., <i>Evolution of the
 * social network of scientific collaborations</i>, 2002.
 */
public record PreferentialAttachment(Settings settings) implements Heuristic {
    private static final int CANDIDATES = 200;

    public static PreferentialAttachment defaults() {
        return new PreferentialAttachment(Settings.SEEDED);
    }

    @Override
    public String name() {
        return "pa";
    }

    @Override
    public String summary() {
        return "Preferential attachment: the product of two nodes' degrees";
    }

    @Override
    public Trainer with(Settings settings) {
        return new PreferentialAttachment(settings);
    }

    @Override
    public Scorer scorer(Weights weights, View view, Job job) {
        return pairs -> IntStream.range(0, pairs.size())
                .mapToDouble(i -> product(view.graph(), pairs.source(i), pairs.target(i)))
                .toArray();
    }

    private static double product(Graph graph, int u, int v) {
        double own = graph.hasLink(u, v) ? 1 : 0;
        return (graph.successors().degree(u) - own) * (graph.predecessors().degree(v) - own);
    }

    /** Popularity is the order of the scores, so the ranking is exact however far it is widened. */
    @Override
    public Ranker ranker(Weights weights, View view, Job job) {
        PopularNodes popular = new PopularNodes(view.graph());
        return new RowRanker(view.graph(), () -> new Row() {
            private int source;

            @Override
            public int[] reach(int node) {
                source = node;
                IntLinkedOpenHashSet targets = new IntLinkedOpenHashSet();
                popular.fill(source, targets, CANDIDATES);
                return targets.toIntArray();
            }

            @Override
            public double score(int target) {
                return product(view.graph(), source, target);
            }
        });
    }
}
