package dev.ritz.model.plus;

import dev.ritz.evidence.Depth;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.PairFeatures.Source;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Attribution;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.nn.Activations;
import dev.ritz.nn.Weights;
import dev.ritz.retrieval.CandidateRetrieval;
import dev.ritz.retrieval.CandidateRetrieval.Candidates;
import dev.ritz.sampling.View;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a source's targets: retrieval finds a few hundred and the network scores them. Retrieval widens until the list
 * is full.
 *
 * <p>The network learned from sources that have a missing link. A score is the log-odds of its answer times the chance
 * that the source has one, which changes no source's order but lets sources be compared.
 */
public class PlusRanker implements Ranker {
    /** The list in a model's weights of the ids of its candidate sources. */
    public static final String CANDIDATES = "candidates";

    /** The background sample of the Shapley values. It is small, since each is scored for every subset of the groups. */
    private static final int BACKGROUND = 32;

    /** The depth grows by this factor, so that all earlier tiers cost less than the last. */
    private static final int WIDENING = 4;

    /** These keep the logarithm and the exponential finite in double precision. */
    private static final double SUREST = 1e-9;

    private static final double LARGEST_EXPONENT = 700;

    private final View view;
    private final PairFeatures features;
    private final Depth depth;
    private final CandidateRetrieval retrieval;
    private final FeatureNetwork pairs;
    private final List<String> candidateIds;

    /** The network that tells whether a source has a missing link at all. Typed links have their statistics for that. */
    private final @Nullable FeatureNetwork sources;

    private final int relation;

    public PlusRanker(View view, PairFeatures features, Depth depth, Weights weights) {
        this.view = view;
        relation = PairFeatures.UNTYPED;
        this.features = features;
        this.depth = depth;
        candidateIds = weights.list(CANDIDATES);
        retrieval = new CandidateRetrieval(view, features.candidateSources(candidateIds));
        pairs = FeatureNetwork.load(FeatureNetwork.PAIRS, weights, RankFeatures.after(features.features()));
        sources = view.triples() == null
                ? FeatureNetwork.load(FeatureNetwork.SOURCES, weights, traitsAmong(features.features()))
                : null;
    }

    private PlusRanker(PlusRanker like, View view, PairFeatures features, CandidateRetrieval retrieval, int relation) {
        this.view = view;
        this.features = features;
        this.retrieval = retrieval;
        this.relation = relation;
        depth = like.depth;
        candidateIds = like.candidateIds;
        pairs = like.pairs;
        sources = like.sources;
    }

    @Override
    public Ranker along(int other) {
        return new PlusRanker(this, view, features, retrieval, other);
    }

    @Override
    public Ranker after(View changed) {
        View now = changed.withRepeats(view.repeats());
        PairFeatures fresh = features.after(now);
        return new PlusRanker(this, now, fresh, retrieval.after(now, fresh.candidateSources(candidateIds)), relation);
    }

    @Override
    public double score(int source, int target) {
        return features.from(source, relation, from -> {
            Matrix row = ranksAmong(retrieval.retrieve(from, depth), from).extend(from.describe(new int[] {target}));
            return discount(pairs.score(row).scores()[0], lacksOne(source));
        });
    }

    private RankFeatures ranksAmong(Candidates candidates, Source source) {
        int[] leaders = Arrays.stream(RankFeatures.leaders(candidates))
                .map(i -> candidates.targets()[i])
                .toArray();
        return new RankFeatures(features.features(), source.describe(leaders));
    }

    static List<Feature> traitsAmong(List<Feature> features) {
        return features.stream()
                .filter(feature -> feature.role() == Feature.Role.SOURCE_TRAIT)
                .toList();
    }

    @Override
    public Ranking top(int source, int count, IntPredicate allowed) {
        return discounted(
                source,
                features.from(source, relation, from -> rank(from, new Ranking.Builder(count, allowed), allowed)));
    }

    /** Those beyond the first tier make one more, so that the work does not depend on how far down they are. */
    @Override
    public Ranking among(int source, int[] targets) {
        return discounted(source, features.from(source, relation, from -> {
            Ranking.Builder ranking = new Ranking.Builder(targets.length, new IntOpenHashSet(targets)::contains);
            IntOpenHashSet seen = new IntOpenHashSet();
            RankFeatures ranks = rankFirstTier(from, ranking, seen);
            int[] rest = Arrays.stream(targets).filter(seen::add).toArray();
            ranking.addTier(rest, pairs.score(ranks.extend(from.describe(rest))).scores());
            return ranking.build();
        }));
    }

    private Ranking discounted(int source, Ranking given) {
        double lacksOne = lacksOne(source);
        return new Ranking(
                given.targets(),
                Arrays.stream(given.scores())
                        .map(logit -> discount(logit, lacksOne))
                        .toArray());
    }

    /** Adds its targets to {@code seen}. */
    private RankFeatures rankFirstTier(Source source, Ranking.Builder ranking, IntOpenHashSet seen) {
        Candidates first = retrieval.retrieve(source, depth);
        Matrix rows = source.describe(first.targets());
        RankFeatures ranks = new RankFeatures(features.features(), rows.select(RankFeatures.leaders(first)));
        addFirstTier(ranking, source.node(), first.targets(), pairs.score(ranks.extend(rows)));
        Arrays.stream(first.targets()).forEach(seen::add);
        return ranks;
    }

    private Ranking rank(Source source, Ranking.Builder ranking, IntPredicate allowed) {
        IntOpenHashSet seen = new IntOpenHashSet();
        RankFeatures ranks = rankFirstTier(source, ranking, seen);
        int nodes = view.graph().nodeCount();
        for (Depth wider = depth; !ranking.isFull() && wider.ofEach() < nodes; ) {
            wider = wider.times(WIDENING, nodes);
            int[] tier = Arrays.stream(retrieval.retrieve(source, wider).targets())
                    .filter(seen::add)
                    .filter(allowed)
                    .toArray();
            ranking.addTier(
                    tier, pairs.score(ranks.extend(source.describe(tier))).scores());
        }
        return ranking.build();
    }

    /** Ranks the first candidates. A reranker overrides it. */
    protected void addFirstTier(Ranking.Builder ranking, int source, int[] targets, FeatureNetwork.Output output) {
        ranking.addTier(targets, output.scores());
    }

    private double lacksOne(int source) {
        return sources == null
                ? view.typed().statistics().lacksOne(source, relation)
                : Activations.sigmoid(sources.score(features.traitsOf(new int[] {source}))
                        .logits()
                        .values()[0]);
    }

    /** logit(p q) from the logit s of p: log q - log(1 - q + e⁻ˢ). */
    private static double discount(double logit, double q) {
        double chance = Math.max(SUREST, Math.min(1 - SUREST, q));
        return StrictMath.log(chance) - StrictMath.log(1 - chance + StrictMath.exp(Math.min(-logit, LARGEST_EXPONENT)));
    }

    /** The network's score is shared among the groups of its features, and any rest is put down to one cause. */
    @Override
    public Optional<Attribution> attribute(int source, int target) {
        Attribution shares = features.from(source, relation, from -> shapleyValues(from, target));
        double rest = top(source, 1, other -> other == target).scores()[0]
                - shares.typical()
                - shares.effects().values().stream()
                        .mapToDouble(effect -> effect)
                        .sum();
        Map<String, Double> effects = new LinkedHashMap<>(shares.effects());
        causeOfRest(source, target).ifPresent(cause -> effects.put(cause, rest));
        return Optional.of(new Attribution(shares.typical(), effects));
    }

    /** Why a pair's score may not be the network's: that of a later tier is capped. */
    protected Optional<String> causeOfRest(int source, int target) {
        boolean retrieved = Arrays.stream(candidates(source)).anyMatch(other -> other == target);
        return retrieved ? Optional.empty() : Optional.of("missing the shortlist");
    }

    private Attribution shapleyValues(Source source, int target) {
        Candidates candidates = retrieval.retrieve(source, depth);
        RankFeatures ranks = ranksAmong(candidates, source);
        // Nodes are numbered in the order of their hashed keys, so the lowest are a fair sample.
        int[] background =
                Arrays.stream(candidates.targets()).sorted().limit(BACKGROUND).toArray();
        double lacksOne = lacksOne(source.node());
        return Shapley.of(
                RankFeatures.after(features.features()),
                ranks.extend(source.describe(new int[] {target})),
                ranks.extend(source.describe(background)),
                rows -> Arrays.stream(pairs.score(rows).scores())
                        .map(logit -> discount(logit, lacksOne))
                        .average()
                        .orElseThrow());
    }

    @Override
    public int[] candidates(int source) {
        return features.from(
                source, relation, from -> retrieval.retrieve(from, depth).targets());
    }
}
