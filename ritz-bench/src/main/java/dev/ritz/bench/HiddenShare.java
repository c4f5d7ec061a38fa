package dev.ritz.bench;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Proposal;
import dev.ritz.suggest.Question;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A network that lacks a random share of its links, as a user's file might, and those links. */
record HiddenShare(Network shown, Graph hidden, long seed) {
    static final int TOP = 10;

    /** Hides a tenth. */
    static HiddenShare of(Network whole, long seed) {
        return of(whole, 0.1, seed);
    }

    static HiddenShare of(Network whole, double share, long seed) {
        Graph plain = new GraphBuilder(whole.graph().nodes(), false)
                .addAll(whole.graph().links())
                .build();
        Holdout holdout = View.of(plain).holdOut(share, Hashing.of(seed, "hidden tenth"));
        Graph hidden =
                new GraphBuilder(plain.nodes(), false).addAll(holdout.hidden()).build();
        return new HiddenShare(
                whole.withTriples(null).withGraph(holdout.visible().graph()), hidden, seed);
    }

    /** A uniform sample of the sources that have a link to show. */
    int[] sources(int most) {
        Graph graph = shown.graph();
        return IntStream.range(0, graph.nodes().sourceCount())
                .filter(node -> graph.degree(node) > 0)
                .boxed()
                .sorted(Comparator.comparingLong(
                        node -> Hashing.of(seed, graph.nodes().key(node))))
                .limit(most)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    static List<Proposal> ask(Predictor model, int[] sources, Job job) {
        return model.suggestAll(
                new Question(
                        Side.SOURCE,
                        Optional.of(sources),
                        new int[0],
                        TOP,
                        false,
                        node -> true,
                        Pairs.NONE,
                        new int[0],
                        0),
                job);
    }

    /** The share of a node's hidden links that are in its top 10, averaged over a sample of those that have any. */
    double recall(Predictor model, int mostSources, Job job) {
        int[] sources = IntStream.of(sources(Integer.MAX_VALUE))
                .filter(node -> hidden.degree(node) > 0)
                .limit(mostSources)
                .toArray();
        return ask(model, sources, job).stream()
                        .filter(this::isHit)
                        .mapToDouble(hit -> 1.0 / hidden.degree(hit.source()))
                        .sum()
                / sources.length;
    }

    boolean isHit(Proposal proposal) {
        return hidden.hasLink(proposal.source(), proposal.target());
    }
}
