package dev.ritz.model.plus;

import dev.ritz.evidence.Depth;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.kernel.Matrix;
import dev.ritz.retrieval.CandidateRetrieval;
import dev.ritz.retrieval.CandidateRetrieval.Candidates;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Examples for suggesting: the candidates that retrieval really returns, for sources that have a hidden link. */
final class CandidateSampler implements ExampleSampler {
    /** Rounds are added until they yield this many. */
    private static final int SOURCES = 7_000;

    /** A large graph gives more, up to a limit that keeps the cost of fitting from growing with it. */
    private static final int MOST_SOURCES = 14_000;

    private static final int LINKS_PER_SOURCE = 50;

    /** With repeats, so many more questions are about a source's next event. */
    private static final int STREAMED = 14_000;

    /** Ten rounds hide every link once. */
    private static final int MOST_ROUNDS = 10;
    /** Non-links that are kept for one source, on average: about a tenth of its candidates. */
    private static final double NON_LINKS = 30;
    /** The place in a candidate source at which a non-link is half as likely to be kept as at the top. */
    private static final double HALVING_PLACE = 4;
    /** Suggestions are mostly asked for the source side, so the other gets this share of the examples. */
    private static final double TARGET_SIDE_SHARE = 0.15;

    private static final int MOST_NEGATIVES = 30;

    private final Rounds rounds;
    private final Depth depth;
    private final int sourcesPerRound;
    private final int streamedPerRound;

    CandidateSampler(Rounds first, Depth depth, double share) {
        this.depth = depth;
        View view = first.view();
        boolean newcomers = first.ofNodes();
        Holdout round = first.get(0);

        Adjacency hidden = hiddenIn(round);
        long yield = view.graph()
                .nodes()
                .on(Side.SOURCE)
                .filter(node -> hidden.degree(node) > 0 && round.asked().test(node))
                .count();
        // A newcomer gives all its links as examples, so fewer sources fill the same memory.
        double links = newcomers
                ? Math.min(2.0 * depth.ofEach(), (double) round.hidden().size() / Math.max(1, yield))
                : 0;
        double fewer = NON_LINKS / (NON_LINKS + links);
        rounds = first.toFill((long) (fewer * SOURCES), yield, MOST_ROUNDS);
        streamedPerRound = (int) Math.ceil(share * STREAMED / rounds.count());
        int sources = (int) (fewer * quota(view.graph().linkCount()));
        sourcesPerRound = (int) Math.ceil(
                share * Math.min(sources / rounds.count(), view.graph().nodeCount()));
    }

    /** The most sources that all rounds together learn from. */
    static int quota(int links) {

        return Math.max(SOURCES, Math.min(MOST_SOURCES, links / LINKS_PER_SOURCE));
    }

    private static Adjacency hiddenIn(Holdout round) {
        Graph visible = round.visible().graph();
        return new GraphBuilder(visible.nodes(), visible.directed())
                .addAll(round.hidden())
                .build()
                .successors();
    }

    @Override
    public int roundCount() {
        return rounds.count();
    }

    @Override
    public Round round(int index) {
        Holdout holdout = rounds.get(index);
        return new Round(holdout.visible(), (features, seed, job) -> {
            TrainingSet window = sample(holdout, features, seed, job);
            View whole = rounds.view();
            if (!whole.repeats() || !whole.graph().groups().isEmpty()) {
                return window;
            }
            List<Example> next = new StreamExamples(holdout.visible(), whole.graph(), rounds.events(index), depth)
                    .sample(features, streamedPerRound, seed, job);
            return TrainingSet.join(
                    List.of(window, new TrainingSet(window.features(), window.candidateSources(), next, List.of())));
        });
    }

    private TrainingSet sample(Holdout round, PairFeatures features, long seed, Job job) {
        Graph visible = round.visible().graph();
        Adjacency hidden = hiddenIn(round);
        // Nothing can be learned about a node that has neither links nor features.
        IntPredicate known = round.asked()
                .and(node -> visible.degree(node) > 0 || round.visible().features() != null);
        int[] sources = draw(visible.nodes(), known.and(node -> hidden.degree(node) > 0), Hashing.of(seed, "sources"));
        CandidateRetrieval retrieval =
                new CandidateRetrieval(round.visible(), features.candidateSources(features.candidateSourceIds()));
        List<List<Example>> bySource = job.map(
                sources.length,
                i -> features.from(
                        sources[i],
                        from -> thin(
                                features,
                                from,
                                retrieval.retrieve(from, depth),
                                target -> hidden.contains(sources[i], target),
                                round.unknown()
                                        .or(target -> round.visible()
                                                .negatives()
                                                .contains(sources[i], PairFeatures.UNTYPED, target)),
                                round.negatives(),
                                // A source counts once in recall, however many links it has.
                                (float) (1 / Math.sqrt(hidden.degree(sources[i]))),
                                seed)));
        int[] anyone = draw(visible.nodes(), known, Hashing.of(seed, "anyone"));
        List<Example> nodes = Example.described(
                Arrays.stream(anyone)
                        .mapToObj(node -> new Example(node, node, hidden.degree(node) > 0, 1, 1))
                        .toList(),
                batch -> features.traitsOf(Example.pairsOf(batch).sources()),
                job);
        return new TrainingSet(
                RankFeatures.after(features.features()),
                features.candidateSourceIds(),
                bySource.stream().flatMap(List::stream).toList(),
                nodes);
    }

    private int[] draw(Nodes nodes, IntPredicate eligible, long seed) {
        int[] drawn = Arrays.stream(Orders.ascending(nodes.count(), node -> Hashing.of(seed, nodes.key(node))))
                .filter(eligible)
                .toArray();
        int[] targets = Arrays.stream(drawn)
                .filter(node -> node >= nodes.sourceCount())
                .limit((long) (TARGET_SIDE_SHARE * sourcesPerRound))
                .toArray();
        IntStream sources =
                Arrays.stream(drawn).filter(node -> node < nodes.sourceCount()).limit(sourcesPerRound - targets.length);
        return IntStream.concat(sources, Arrays.stream(targets)).toArray();
    }

    /** Keeps every link, the hidden negatives, and a sample of the other candidates, most of all those that a source rates highly. */
    static List<Example> thin(
            PairFeatures features,
            PairFeatures.Source from,
            Candidates candidates,
            IntPredicate hidden,
            IntPredicate unknown,
            Negatives hard,
            float weight,
            long seed) {
        int source = from.node();
        double[] shares = Arrays.stream(candidates.places())
                .mapToDouble(place -> 1 / (HALVING_PLACE + place))
                .toArray();
        double scale = NON_LINKS / Arrays.stream(shares).sum();
        IntSet negatives = new IntLinkedOpenHashSet(hard.evidence()
                .flatMapToInt(some -> some.along(source, from.relation()))
                .limit(MOST_NEGATIVES)
                .toArray());
        List<Example> kept = new ArrayList<>();
        negatives.forEach(target -> kept.add(new Example(source, target, false, Example.NEGATIVE_WEIGHT * weight, 1)));
        for (int i = 0; i < shares.length; i++) {
            int target = candidates.targets()[i];
            boolean link = hidden.test(target);
            float chance = (float) Math.min(1, scale * shares[i]);
            if (link
                    || (Hashing.uniform(Hashing.of(seed, source, target)) < chance
                            && !unknown.test(target)
                            && !negatives.contains(target))) {
                kept.add(new Example(source, target, link, weight, chance));
            }
        }
        // One call describes them with the leaders, since each reads every walk's list.
        int[] leaders = Arrays.stream(RankFeatures.leaders(candidates))
                .map(i -> candidates.targets()[i])
                .toArray();
        Matrix rows = from.describe(IntStream.concat(kept.stream().mapToInt(Example::target), Arrays.stream(leaders))
                .toArray());
        Matrix ofLeaders = rows.select(IntStream.range(kept.size(), rows.rows()).toArray());
        Matrix extended = new RankFeatures(features.features(), ofLeaders).extend(rows);
        return IntStream.range(0, kept.size())
                .mapToObj(i -> kept.get(i).withRow(extended, i))
                .toList();
    }
}
