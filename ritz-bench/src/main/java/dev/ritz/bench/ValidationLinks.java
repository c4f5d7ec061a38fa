package dev.ritz.bench;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Pairs;
import dev.ritz.metrics.PairScores;
import dev.ritz.model.Ranker;
import dev.ritz.model.Scorer;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;

/** Links on which to compare variants of a model. */
record ValidationLinks(Holdout holdout, long seed) {
    private static final int MOST_SOURCES = 2_000;
    private static final int MOST_PAIRS = 2_000;

    /** A tenth of the links is set aside for tests and never read, and the next tenth is to be found. */
    static ValidationLinks of(View whole, long seed) {
        View rest = whole.hide(0, 0.1, Hashing.of(seed, "test")).visible();
        return new ValidationLinks(rest.hide(0, 1 / 9.0, Hashing.of(seed, "validation")), seed);
    }

    static String metricOf(Task task) {
        return task == Task.SCORE ? "AP" : "recall@10";
    }

    View visible() {
        return holdout.visible();
    }

    /** The task's metric, in percent. */
    double measure(Trainer model, Weights weights, Task task) {
        return 100
                * (task == Task.SUGGEST
                        ? recall(model.ranker(weights, visible(), Job.SERIAL))
                        : averagePrecision(model.scorer(weights, visible(), Job.SERIAL)));
    }

    private double recall(Ranker ranker) {
        return HiddenLinks.of(holdout)
                .shareAmong(
                        MOST_SOURCES,
                        source -> ranker.top(source, HiddenShare.TOP, target -> true)
                                .targets());
    }

    /** Against ten non-links for each link, so that the order at the top counts. */
    private double averagePrecision(Scorer scorer) {
        Graph shown = visible().graph();
        Graph known = new GraphBuilder(shown.nodes(), shown.directed())
                .addAll(shown.links())
                .addAll(holdout.hidden())
                .build();
        int[] order = Orders.shuffled(holdout.hidden().size(), Hashing.random(seed, "links"));
        Pairs links =
                holdout.hidden().select(Arrays.stream(order).limit(MOST_PAIRS).toArray());
        Pairs pairs = links.concat(NonLinks.drawUpTo(known, 10L * links.size(), seed));
        return PairScores.of(scorer.scoreAll(shown, pairs, Job.SERIAL), links.size())
                .averagePrecision();
    }
}
