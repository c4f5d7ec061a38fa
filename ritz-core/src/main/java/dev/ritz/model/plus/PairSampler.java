package dev.ritz.model.plus;

import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Slice;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Examples for scoring: a round's hidden links, against uniform non-links, and any that lie near. */
final class PairSampler implements ExampleSampler {
    /** The quota, which makes the cost of fitting the same for every large graph. */
    private static final int LINKS = 30_000;

    /** Non-links are plentiful, and the few hard ones decide Hits@K. */
    private static final int NON_LINKS_PER_LINK = 4;

    /** Each round prepares a view, which is most of the cost on a small graph. */
    private static final int MOST_ROUNDS = 16;

    private final Rounds rounds;
    private final int linksPerRound;

    PairSampler(View view, double share, long seed) {
        int links = view.graph().linkCount();
        rounds = new Rounds(view, false, 1, seed).toFill(Math.min(LINKS, 2L * links), links / 10, MOST_ROUNDS);
        linksPerRound = (int) Math.ceil(share * Math.min((double) LINKS / rounds.count(), links / 10.0));
    }

    @Override
    public int roundCount() {
        return rounds.count();
    }

    @Override
    public Round round(int index) {
        Holdout holdout = rounds.get(index);
        return new Round(
                holdout.visible(), (features, seed, slice, job) -> sample(holdout, features, seed, slice, job));
    }

    private TrainingSet sample(Holdout round, PairFeatures features, long seed, Slice slice, Job job) {
        Graph visible = round.visible().graph();
        int[] shuffled = Orders.shuffled(round.hidden().size(), Hashing.random(seed, "links"));
        Pairs links = round.hidden()
                .select(Arrays.stream(shuffled).limit(linksPerRound).toArray());
        Pairs nonLinks = NonLinks.drawUpTo(rounds.view().graph(), (long) NON_LINKS_PER_LINK * links.size(), seed);
        NearPairs near = new NearPairs(rounds.view().graph(), features.nearPairs(), NON_LINKS_PER_LINK * links.size());
        Pairs all = links.concat(nonLinks).concat(near.draw(seed));
        // Scores are the log-odds where links and non-links are equally many.
        float ratio = Math.max(1f, nonLinks.size()) / Math.max(1, links.size());
        List<Example> bare = Arrays.stream(
                        slice.of(IntStream.range(0, all.size()).toArray()))
                .mapToObj(i -> new Example(
                        all.source(i),
                        all.target(i),
                        i < links.size(),
                        1,
                        ratio + (float) (near.rate(all.source(i), all.target(i)) / Math.max(1, links.size()))))
                .toList();
        List<Example> examples =
                Example.described(bare, batch -> PlusScorer.describe(visible, features, Example.pairsOf(batch)), job);
        return new TrainingSet(features.features(), List.of(), examples, List.of());
    }
}
