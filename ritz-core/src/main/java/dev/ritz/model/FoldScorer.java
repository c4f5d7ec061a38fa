package dev.ritz.model;

import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.util.stream.IntStream;

/** Scores the links that were hidden to make a fold of a view, without having seen them or learned from them. */
@FunctionalInterface
public interface FoldScorer {
    Scorer on(View fold, Job job);

    /** Trains a model anew on each fold. */
    static FoldScorer retraining(Trainer trainer) {
        return (fold, job) -> {
            if (fold.triples() == null) {
                return trainer.scorer(trainer.train(new TrainingData(fold, Task.SCORE), job), fold, job);
            }
            Ranker ranker = trainer.ranker(trainer.train(new TrainingData(fold, Task.SUGGEST), job), fold, job);
            return (Scorer.OfSteps) (pairs, relations) -> IntStream.range(0, pairs.size())
                    .mapToDouble(i -> ranker.along(relations[i]).score(pairs.source(i), pairs.target(i)))
                    .toArray();
        };
    }
}
