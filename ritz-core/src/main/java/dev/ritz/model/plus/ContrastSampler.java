package dev.ritz.model.plus;

import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Triples;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Scorer;
import dev.ritz.model.Task;
import dev.ritz.sampling.Decoys;
import dev.ritz.sampling.TripleHoldout;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Examples for {@link Task#SIGN} and {@link Task#AUDIT}: a round's hidden links, against its hidden dislikes or against decoys. */
final class ContrastSampler implements ExampleSampler {
    /** The quota, which makes the cost of fitting the same for every large graph. */
    private static final int LINKS = 40_000;

    /** A small graph hides each link this often, among others each time. */
    private static final int MOST_PASSES = 2;

    /** A round of typed links finds its rules and embeddings anew, and a step costs as much as a question. */
    private static final int TYPED_LINKS = 8_000;

    /** With times, older views are less like the present. */
    private static final int MOST_WINDOWS = 4;

    private static final int DECOYS_PER_LINK = 2;

    private final View view;
    private final @Nullable Decoys decoys;
    private final int folds;
    private final int roundCount;
    private final int linksPerRound;
    private final long seed;

    /** Each round hides one of so many folds. */
    ContrastSampler(View view, Task task, int folds, double trainShare, long seed) {
        this.view = view;
        this.folds = folds;
        this.seed = seed;
        decoys = task == Task.AUDIT ? new Decoys(view) : null;
        boolean typed = view.triples() != null;
        int quota = typed ? TYPED_LINKS : LINKS;
        int most = view.graph().values().timed() ? MOST_WINDOWS : (typed ? 1 : MOST_PASSES) * folds;
        roundCount = (int) Math.min(most, Math.ceil((double) quota * folds / view.linkCount()));
        linksPerRound = (int) Math.ceil(trainShare * quota / roundCount);
    }

    @Override
    public int roundCount() {
        return roundCount;
    }

    @Override
    public Round round(int index) {
        double fold = index % folds;
        TripleHoldout holdout =
                TripleHoldout.of(view, fold / folds, (fold + 1) / folds, Hashing.of(seed, index / folds));
        return new Round(holdout.visible(), (features, ofRound, job) -> sample(holdout, features, ofRound, job));
    }

    private TrainingSet sample(TripleHoldout round, PairFeatures features, long ofRound, Job job) {
        Triples links = sampleOf(round.hidden(), ofRound);
        List<Triples> parts = new ArrayList<>(List.of(links));
        float keptWith;
        if (decoys == null) {
            Triples dislikes = round.negatives().get(Negatives.Kind.DISLIKE, links.nodes(), links.types());
            parts.add(sampleOf(dislikes, ofRound));
            // Both are sampled, and the odds are to be those among all of them.
            keptWith = (float) (rateOf(dislikes) / rateOf(round.hidden()));
        } else {
            parts.add(decoys.like(links, DECOYS_PER_LINK * links.size(), ofRound));
            round.negatives().evidence().forEach(negatives -> parts.add(sampleOf(negatives, ofRound)));
            keptWith = DECOYS_PER_LINK;
        }
        Pairs ends = parts.stream().map(Triples::ends).reduce(Pairs.NONE, Pairs::concat);
        int[] relations = parts.stream()
                .map(Triples::relations)
                .flatMapToInt(Arrays::stream)
                .toArray();

        Example[] examples = new Example[ends.size()];
        job.forRanges(ends.size(), Scorer.BATCH, (from, to) -> {
            int[] batch = IntStream.range(from, to).toArray();
            Matrix rows = PlusScorer.describe(
                    round.visible(),
                    features,
                    ends.select(batch),
                    Arrays.stream(batch).map(i -> relations[i]).toArray());
            for (int at = 0; at < batch.length; at++) {
                examples[from + at] = new Example(
                                ends.source(batch[at]), ends.target(batch[at]), batch[at] < links.size(), 1, keptWith)
                        .withRow(rows, at);
            }
        });
        return new TrainingSet(features.features(), List.of(), List.of(examples), List.of()).withoutOffsets();
    }

    private double rateOf(Triples all) {
        return Math.min(1, (double) linksPerRound / Math.max(1, all.size()));
    }

    private Triples sampleOf(Triples all, long ofRound) {
        return all.keep(link -> Hashing.uniform(all.hash(ofRound, link)) < rateOf(all));
    }
}
