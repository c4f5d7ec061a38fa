package dev.ritz.audit;

import dev.ritz.graph.Triples;
import dev.ritz.model.FoldScorer;
import dev.ritz.model.Scorer;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.Decoys;
import dev.ritz.sampling.TripleHoldout;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.stream.IntStream;

/**
 * The score of every link of a network with itself hidden, and of decoys that were scored in the same way.
 *
 * @param ofLinks in the order of {@link Network#links()}
 */
record FoldScores(double[] ofLinks, double[] ofDecoys) {
    /** Enough to tell a ratio of 1 to 1,000. */
    private static final int DECOYS = 20_000;

    /** Each fold prepares the whole graph. More of them leave a link more of its support, which a small graph can afford. */
    static int foldsFor(View view) {
        long cost = (long) view.linkCount() * (view.triples() == null ? 1 : 10);
        return Math.min(view.linkCount(), cost <= 30_000 ? 20 : cost <= 300_000 ? 10 : 5);
    }

    /** The view must have neither times nor groups, so that folds are drawn link by link. */
    static FoldScores of(View whole, Trainer trainer, Job job) {
        int folds = foldsFor(whole);
        long seed = Hashing.of(trainer.settings().seed(), "audit");
        FoldScorer judge = trainer.forFolds(whole, folds, job);
        Decoys decoys = new Decoys(whole);
        Triples links = whole.links();
        Long2IntMap places = new Long2IntOpenHashMap(links.size());
        IntStream.range(0, links.size()).forEach(link -> places.put(links.hash(0, link), link));
        double[] ofLinks = new double[links.size()];
        DoubleArrayList ofDecoys = new DoubleArrayList();
        try (Progress.Stage stage = job.progress().begin("Judging links", folds)) {
            for (int fold = 0; fold < folds; fold++) {
                TripleHoldout holdout = TripleHoldout.of(whole, (double) fold / folds, (fold + 1.0) / folds, seed);
                Scorer scorer = judge.on(holdout.visible(), job.silent());
                Triples hidden = holdout.hidden();
                double[] scores = scorer.scoreAll(hidden.ends(), hidden.relations(), job.silent());
                IntStream.range(0, scores.length)
                        .forEach(link -> ofLinks[places.get(hidden.hash(0, link))] = scores[link]);
                Triples wrong =
                        decoys.like(hidden, Math.min(DECOYS / folds, 2 * hidden.size()), Hashing.of(seed, fold));
                ofDecoys.addElements(ofDecoys.size(), scorer.scoreAll(wrong.ends(), wrong.relations(), job.silent()));
                stage.advance(1);
            }
        }
        return new FoldScores(ofLinks, ofDecoys.toDoubleArray());
    }
}
