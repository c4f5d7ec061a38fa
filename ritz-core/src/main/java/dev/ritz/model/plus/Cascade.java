package dev.ritz.model.plus;

import dev.ritz.evidence.Evidence;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Attribution;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.nn.Activations;
import dev.ritz.nn.Weights;
import dev.ritz.retrieval.ChannelRetrieval;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Ranks a source's targets in stages of rising cost: retrieval finds a few hundred, the screen scores those, and the
 * block corrects a shortlist. The rest follow in the screen's order, and retrieval widens until the list is full.
 *
 * <p>The screen learned from sources that have a missing link. A score is the log-odds of its answer times the chance
 * that the source has one, which changes no source's order but lets sources be compared.
 */
final class Cascade implements Ranker {
    static final int SHORTLIST = 24;

    /** Candidates that an attribution compares a pair with. */
    private static final int RIVALS = 32;

    private static final int WIDENING = 4;
    private static final double SUREST = 1e-9;
    private static final double LARGEST_EXPONENT = 700;

    private final Graph graph;
    private final Evidence evidence;
    private final ChannelRetrieval retrieval;
    private final Referee referee;
    private final Screen sources;

    Cascade(View view, Observer observer, Weights weights, Job job) {
        graph = view.graph();
        evidence = observer.evidence(view, job);
        retrieval = new ChannelRetrieval(graph);
        referee = new Referee(graph, observer, Standings.columns(evidence.columns()), weights);
        sources = Screen.load(Screen.Layout.forSources(evidence.columns()), weights);
    }

    @Override
    public Ranking top(int source, int count, IntPredicate allowed) {
        Ranking given = evidence.from(source, outlook -> rank(outlook, new Ranking.Builder(count, allowed), allowed));
        double lacksOne = lacksOne(source);
        return new Ranking(
                given.targets(),
                Arrays.stream(given.scores())
                        .map(logit -> discount(logit, lacksOne))
                        .toArray());
    }

    private double lacksOne(int source) {
        return Activations.sigmoid(
                sources.score(evidence.traitsOf(new int[] {source})).logits().values()[0]);
    }

    /** The screen's score is shared among its evidence. The rest is the block's doing, or the cap of a later tier. */
    @Override
    public Optional<Attribution> attribute(int source, int target) {
        Attribution screened = evidence.from(source, outlook -> attributeScreen(outlook, target));
        double rest = top(source, 1, other -> other == target).scores()[0]
                - screened.typical()
                - screened.effects().values().stream()
                        .mapToDouble(effect -> effect)
                        .sum();
        boolean shortlisted =
                Arrays.stream(top(source, SHORTLIST, other -> true).targets()).anyMatch(other -> other == target);
        Map<String, Double> effects = new LinkedHashMap<>(screened.effects());
        effects.put(shortlisted ? "the subgraph's spectrum" : "missing the shortlist", rest);
        return Optional.of(new Attribution(screened.typical(), effects));
    }

    private Attribution attributeScreen(Evidence.Outlook outlook, int target) {
        ChannelRetrieval.Candidates candidates = retrieval.retrieve(outlook, ChannelRetrieval.DEPTH);
        Standings standings = new Standings(evidence.columns(), outlook, candidates);
        // Nodes are numbered in the order of their hashed keys, so the lowest are a fair sample.
        int[] rivals =
                Arrays.stream(candidates.targets()).sorted().limit(RIVALS).toArray();
        double lacksOne = lacksOne(outlook.source());
        return Shapley.of(
                Standings.columns(evidence.columns()),
                standings.extend(outlook.describe(new int[] {target})),
                standings.extend(outlook.describe(rivals)),
                rows -> Arrays.stream(Referee.widen(referee.screen(rows).logits()))
                        .map(logit -> discount(logit, lacksOne))
                        .average()
                        .orElseThrow());
    }

    /** logit(p q) from the logit s of p: log q - log(1 - q + e⁻ˢ). */
    private static double discount(double logit, double q) {
        double chance = Math.max(SUREST, Math.min(1 - SUREST, q));
        return StrictMath.log(chance) - StrictMath.log(1 - chance + StrictMath.exp(Math.min(-logit, LARGEST_EXPONENT)));
    }

    private Ranking rank(Evidence.Outlook outlook, Ranking.Builder ranking, IntPredicate allowed) {
        ChannelRetrieval.Candidates candidates = retrieval.retrieve(outlook, ChannelRetrieval.DEPTH);
        int[] first = candidates.targets();
        Standings standings = new Standings(evidence.columns(), outlook, candidates);
        Screen.Result screened = referee.screen(standings.extend(outlook.describe(first)));
        double[] logits = Referee.widen(screened.logits());
        int[] order = Orders.descending(logits);
        int[] shortlist = Arrays.stream(order).limit(SHORTLIST).toArray();
        int[] rest = Arrays.stream(order).skip(SHORTLIST).toArray();
        int[] best = Arrays.stream(shortlist).map(i -> first[i]).toArray();
        ranking.addTier(best, referee.refine(screened.select(shortlist), Pairs.from(outlook.source(), best)));
        ranking.addTier(
                Arrays.stream(rest).map(i -> first[i]).toArray(),
                Arrays.stream(rest).mapToDouble(i -> logits[i]).toArray());

        IntOpenHashSet seen = new IntOpenHashSet(first);
        for (long depth = ChannelRetrieval.DEPTH; !ranking.isFull() && depth < graph.nodeCount(); ) {
            depth = Math.min(graph.nodeCount(), WIDENING * depth);
            int[] tier = Arrays.stream(retrieval.retrieve(outlook, (int) depth).targets())
                    .filter(seen::add)
                    .filter(allowed)
                    .toArray();
            ranking.addTier(
                    tier,
                    Referee.widen(referee.screen(standings.extend(outlook.describe(tier)))
                            .logits()));
        }
        return ranking.build();
    }

    @Override
    public int[] candidates(int source) {
        return evidence.from(
                source,
                outlook -> retrieval.retrieve(outlook, ChannelRetrieval.DEPTH).targets());
    }
}
