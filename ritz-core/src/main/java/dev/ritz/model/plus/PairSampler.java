package dev.ritz.model.plus;

import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.NonLinks;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Examples for scoring: a round's hidden links, against uniform non-links, any that lie near, and its hidden negatives. */
final class PairSampler implements ExampleSampler {
    /** The quota, which makes the cost of fitting the same for every large graph. */
    private static final int LINKS = 30_000;

    /** Non-links are plentiful, and the few hard ones decide Hits@K. */
    private static final int NON_LINKS_PER_LINK = 4;

    /** Each round prepares a view, which is most of the cost on a small graph. */
    private static final int MOST_ROUNDS = 16;

    private final Rounds rounds;
    private final int linksPerRound;

    PairSampler(Rounds first, double share) {
        int links = first.view().graph().linkCount();
        rounds = first.toFill(Math.min(LINKS, 2L * links), links / 10, MOST_ROUNDS);
        linksPerRound = (int) Math.ceil(share * Math.min((double) LINKS / rounds.count(), links / 10.0));
    }

    @Override
    public int roundCount() {
        return rounds.count();
    }

    @Override
    public Round round(int index) {
        Holdout holdout = rounds.get(index);
        return new Round(holdout.visible(), (features, seed, job) -> sample(holdout, features, seed, job));
    }

    private static Pairs sampleOf(Pairs pairs, int most, long seed) {
        return pairs.select(Arrays.stream(Orders.shuffled(pairs.size(), Hashing.random(seed, "links")))
                .limit(most)
                .toArray());
    }

    /** The graph that non-links are drawn from lacks the links of a round that was given. */
    private static Pairs notHidden(Pairs drawn, Holdout round) {
        return drawn.filter(i -> !round.hidden().containsSorted(drawn.packed(i)));
    }

    private TrainingSet sample(Holdout round, PairFeatures features, long seed, Job job) {

        Pairs links = sampleOf(round.hidden(), linksPerRound, seed);
        Pairs nonLinks = notHidden(
                NonLinks.drawUpTo(rounds.view().graph(), (long) NON_LINKS_PER_LINK * links.size(), seed), round);
        NearPairs near = new NearPairs(rounds.view().graph(), features.nearPairs(), NON_LINKS_PER_LINK * links.size());
        Pairs drawn = links.concat(nonLinks).concat(notHidden(near.draw(seed), round));
        Pairs all = round.negatives()
                .evidence()
                .map(some -> sampleOf(some.ends(), links.size(), seed))
                .reduce(drawn, Pairs::concat);
        // Scores are the log-odds where links and non-links are equally many.
        float ratio = Math.max(1f, nonLinks.size()) / Math.max(1, links.size());
        List<Example> bare = IntStream.range(0, all.size())
                .mapToObj(i -> new Example(
                        all.source(i),
                        all.target(i),
                        i < links.size(),
                        i < drawn.size() ? 1 : Example.NEGATIVE_WEIGHT,
                        ratio + (float) (near.rate(all.source(i), all.target(i)) / Math.max(1, links.size()))))
                .toList();
        List<Example> examples = Example.described(
                bare,
                batch -> PlusScorer.describe(round.visible(), features, Example.pairsOf(batch), new int[batch.size()]),
                job);
        return new TrainingSet(features.features(), List.of(), examples, List.of());
    }
}
