package dev.ritz.model.plus;

import dev.ritz.evidence.Depth;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Pairs;
import dev.ritz.retrieval.CandidateRetrieval;
import dev.ritz.sampling.TripleHoldout;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.List;

/** Examples for typed links: the candidates for each node and relation with a hidden link or negative, from both ends. */
final class TripleSampler implements ExampleSampler {
    /** The links that all rounds together hide. A large graph gives them in one round, whose tables are dear. */
    private static final int LINKS = 8_000;

    private static final double MOST_SHARE = 0.1;

    private static final int MOST_ROUNDS = 10;

    /** With times, older views are less like the present. */
    private static final int MOST_WINDOWS = 3;

    private final View view;
    private final Depth depth;
    private final double trainShare;
    private final double share;
    private final long seed;

    TripleSampler(View view, Depth depth, double trainShare, long seed) {
        this.view = view;
        this.depth = depth;
        this.trainShare = trainShare;
        this.seed = seed;
        share = Math.min(MOST_SHARE, (double) LINKS / view.linkCount());
    }

    @Override
    public int roundCount() {
        long needed = Math.round(LINKS / (share * view.linkCount()));
        return (int) Math.min(view.typed().values().timed() ? MOST_WINDOWS : MOST_ROUNDS, needed);
    }

    @Override
    public Round round(int index) {
        TripleHoldout holdout = TripleHoldout.of(view, index * share, (index + 1) * share, seed);
        return new Round(holdout.visible(), (features, ofRound, job) -> sample(holdout, features, ofRound, job));
    }

    private TrainingSet sample(TripleHoldout round, PairFeatures features, long ofRound, Job job) {
        long[] questions = round.questionsWithNegatives(ofRound);
        int asked = (int) Math.ceil(trainShare * Math.min(2 * LINKS, questions.length));
        CandidateRetrieval retrieval =
                new CandidateRetrieval(round.visible(), features.candidateSources(features.candidateSourceIds()));
        List<List<Example>> examples = job.map(asked, i -> {
            int node = Pairs.sourceOf(questions[i]);
            int relation = Pairs.targetOf(questions[i]);
            return features.from(
                    node,
                    relation,
                    from -> CandidateSampler.thin(
                            features,
                            from,
                            retrieval.retrieve(from, depth),
                            target -> round.hidden().has(node, relation, target),
                            target -> round.visible().negatives().contains(node, relation, target),
                            round.negatives(),
                            1,
                            Hashing.of(ofRound, relation)));
        });
        return new TrainingSet(
                RankFeatures.after(features.features()),
                features.candidateSourceIds(),
                examples.stream().flatMap(List::stream).toList(),
                List.of());
    }
}
