package dev.ritz.model.plus;

import dev.ritz.evidence.Evidence;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Examples for scoring: a round's hidden links, against uniform non-links. */
final class PairDrill implements Drill {
    private static final int LINKS = 30_000;
    private static final int NON_LINKS_PER_LINK = 4;
    private static final int MOST_ROUNDS = 16;

    private final Rounds rounds;
    private final int linksPerRound;

    PairDrill(View view, double share, long seed) {
        int links = view.graph().linkCount();
        rounds = Rounds.toFill(view, Math.min(LINKS, 2L * links), links / 10, MOST_ROUNDS, seed);
        linksPerRound = (int) Math.ceil(share * Math.min((double) LINKS / rounds.count(), links / 10.0));
    }

    @Override
    public Rounds rounds() {
        return rounds;
    }

    @Override
    public Harvest harvest(Holdout round, Evidence evidence, long seed, Slice slice, Job job) {
        Graph visible = round.visible().graph();
        int[] shuffled = Orders.shuffled(round.hidden().size(), Hashing.random(seed, "links"));
        Pairs links = round.hidden()
                .select(Arrays.stream(shuffled).limit(linksPerRound).toArray());
        Pairs nonLinks = NonLinks.drawUpTo(rounds.view().graph(), (long) NON_LINKS_PER_LINK * links.size(), seed);
        Pairs all = links.concat(nonLinks);
        // Scores are the log-odds where links and non-links are equally many.
        float ratio = Math.max(1f, nonLinks.size()) / Math.max(1, links.size());
        List<Example> bare = IntStream.range(0, all.size())
                .mapToObj(i -> new Example(all.source(i), all.target(i), i < links.size(), 1, ratio))
                .toList();
        List<Example> examples = Example.described(
                slice.of(bare), batch -> PlusScorer.describe(visible, evidence, Example.pairsOf(batch)), job);
        return new Harvest(evidence.columns(), examples, List.of());
    }

    @Override
    public List<Example> forBlock(List<Example> pairs, Screen screen, Job job) {
        return pairs;
    }
}
