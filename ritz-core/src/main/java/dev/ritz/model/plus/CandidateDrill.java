package dev.ritz.model.plus;

import dev.ritz.evidence.Evidence;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.retrieval.ChannelRetrieval;
import dev.ritz.retrieval.ChannelRetrieval.Candidates;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Examples for suggesting: the candidates that retrieval really returns, for sources that have a hidden link. */
final class CandidateDrill implements Drill {
    private static final int SOURCES = 7_000;
    private static final int MOST_ROUNDS = 10;
    /** Non-links that are kept for one source, on average. */
    private static final double NON_LINKS = 30;
    /** The place in a channel at which a non-link is half as likely to be kept as at the top. */
    private static final double HALVING_PLACE = 4;
    /** Suggestions are mostly asked for the source side, so the other gets this share of the examples. */
    private static final double TARGET_SIDE_SHARE = 0.15;

    private final Rounds rounds;
    private final int sourcesPerRound;

    CandidateDrill(View view, double share, long seed) {
        Adjacency hidden = hiddenIn(new Rounds(view, 1, seed).get(0));
        long yield = IntStream.range(0, view.graph().nodes().sourceCount())
                .filter(node -> hidden.degree(node) > 0)
                .count();
        rounds = Rounds.toFill(view, SOURCES, yield, MOST_ROUNDS, seed);
        sourcesPerRound = (int) Math.ceil(
                share * Math.min(SOURCES / rounds.count(), view.graph().nodeCount()));
    }

    private static Adjacency hiddenIn(Holdout round) {
        Graph visible = round.visible().graph();
        return new GraphBuilder(visible.nodes(), visible.directed())
                .addAll(round.hidden())
                .build()
                .successors();
    }

    @Override
    public Rounds rounds() {
        return rounds;
    }

    @Override
    public Harvest harvest(Holdout round, Evidence evidence, long seed, Slice slice, Job job) {
        Graph visible = round.visible().graph();
        Adjacency hidden = hiddenIn(round);
        // Nothing can be learned about a node that has neither links nor features.
        IntPredicate known = node -> visible.degree(node) > 0 || round.visible().features() != null;
        int[] sources = slice.of(
                sample(visible.nodes(), known.and(node -> hidden.degree(node) > 0), Hashing.of(seed, "sources")));
        ChannelRetrieval retrieval = new ChannelRetrieval(visible);
        List<List<Example>> bySource = job.map(
                sources.length,
                i -> evidence.from(sources[i], outlook -> {
                    Candidates candidates = retrieval.retrieve(outlook, ChannelRetrieval.DEPTH);
                    return thin(
                            outlook, candidates, new Standings(evidence.columns(), outlook, candidates), hidden, seed);
                }));

        int[] anyone = slice.of(sample(visible.nodes(), known, Hashing.of(seed, "anyone")));
        List<Example> nodes = Example.described(
                Arrays.stream(anyone)
                        .mapToObj(node -> new Example(node, node, hidden.degree(node) > 0, 1, 1))
                        .toList(),
                batch -> evidence.traitsOf(Example.pairsOf(batch).sources()),
                job);
        return new Harvest(
                Standings.columns(evidence.columns()),
                bySource.stream().flatMap(List::stream).toList(),
                nodes);
    }

    private int[] sample(Nodes nodes, IntPredicate eligible, long seed) {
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

    /** Keeps every link and a sample of the non-links, most of all those that some channel rates highly. */
    private static List<Example> thin(
            Evidence.Outlook outlook, Candidates candidates, Standings standings, Adjacency hidden, long seed) {
        int source = outlook.source();
        double[] shares = Arrays.stream(candidates.places())
                .mapToDouble(place -> 1 / (HALVING_PLACE + place))
                .toArray();
        double scale = NON_LINKS / Arrays.stream(shares).sum();
        // A source counts once in recall, however many links it has.
        float weight = (float) (1 / Math.sqrt(hidden.degree(source)));
        List<Example> kept = new ArrayList<>();
        for (int i = 0; i < shares.length; i++) {
            int target = candidates.targets()[i];
            boolean link = hidden.contains(source, target);
            float chance = (float) Math.min(1, scale * shares[i]);
            if (link || Hashing.uniform(Hashing.of(seed, source, target)) < chance) {
                kept.add(new Example(
                        source,
                        target,
                        standings.extend(outlook.describe(new int[] {target})).values(),
                        link,
                        weight,
                        chance));
            }
        }
        return kept;
    }

    /** Those that would make the shortlist, where a kept non-link stands for those that were dropped with it. */
    @Override
    public List<Example> forBlock(List<Example> pairs, Screen screen, Job job) {
        List<Example> scored = Example.described(
                pairs, batch -> screen.score(Example.rowsOf(batch)).logits().value(), job);
        List<Example> chosen = new ArrayList<>();
        for (int from = 0, to = 0; from < pairs.size(); from = to) {
            while (to < pairs.size()
                    && pairs.get(to).source() == pairs.get(from).source()) {
                to++;
            }
            int[] order = Orders.descending(scored.subList(from, to).stream()
                    .mapToDouble(example -> example.row()[0])
                    .toArray());
            double above = 0;
            for (int i = 0; i < order.length && above < Cascade.SHORTLIST; i++) {
                Example example = pairs.get(from + order[i]);
                chosen.add(example);
                above += example.link() ? 1 : 1 / example.keptWith();
            }
        }
        return chosen;
    }
}
