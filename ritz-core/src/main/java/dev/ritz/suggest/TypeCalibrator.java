package dev.ritz.suggest;

import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.model.Ranker;
import dev.ritz.model.Ranking;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.heuristic.ResourceAllocation;
import dev.ritz.nn.Activations;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Hiding;
import dev.ritz.sampling.TripleHoldout;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Holds out some typed links, and calibrates on them for each type and end. Most questions have no held-out answer, so all
 * those that have one are asked, and a weighted sample of the others.
 */
final class TypeCalibrator {
    /** Its questions take about half a minute on a large graph. */
    private static final int MOST_LINKS = 3_000;

    /** Whole moments may hold more, of which this many questions are asked. */
    private static final int MOST_QUESTIONS = 2 * MOST_LINKS;

    /** The nodes from which the questions without an answer are drawn. */
    private static final int MOST_NODES = 20_000;

    /** A type is taken to have had so many more hits, just as many as all types together would lead one to expect. */
    private static final double PRIOR_HITS = 3;

    private static final int DEPTH = 3 * HeldOut.TOP;

    private final Network network;
    private final Trainer trainer;
    private final Job job;

    /** A question, how many it stands for, and how many of its held-out links each ranker had in its top 10. */
    private record Asked(Ask ask, double weight, int wanted, int found, int foundByBaseline, List<Outcome> outcomes) {}

    TypeCalibrator(Network network, Trainer trainer, Job job) {
        this.network = network;
        this.trainer = trainer;
        this.job = job;
    }

    TripleHoldout holdOut() {
        View view = View.of(network);
        double share = Math.min(Calibrator.share(view.linkCount()), (double) MOST_LINKS / view.linkCount());
        return TripleHoldout.of(view, 0, share, Hashing.of(trainer.settings().seed(), "held out"));
    }

    Fit calibrate(Fit fit, TripleHoldout holdout) {
        Ranker model = trainer.ranker(fit.weights(Task.SUGGEST), holdout.visible(), job);
        Ranker baseline = ResourceAllocation.defaults().ranker(Weights.NONE, holdout.visible(), job);
        Map<Side, Reliability> sides = new EnumMap<>(Side.class);
        Map<Fit.TypeEnd, Reliability> types = new HashMap<>();
        for (Side side : Side.values()) {
            Map<Ask, Double> questions = questions(holdout, side);
            List<Ask> asks = List.copyOf(questions.keySet());
            Asked[] asked = new Asked[asks.size()];
            job.forRanges(
                    "Checking on held-out links",
                    asked.length,
                    8,
                    (from, to) -> IntStream.range(from, to)
                            .forEach(i -> asked[i] = ask(
                                    asks.get(i), questions.getOrDefault(asks.get(i), 1.0), holdout, model, baseline)));
            fitSide(List.of(asked), holdout, side, sides, types);
        }
        return new Fit(trainer, fit.weights(), sides, Map.of(), types);
    }

    /** Each with its weight, which is 1 for those that have an answer. */
    private Map<Ask, Double> questions(TripleHoldout holdout, Side side) {
        Triples visible = holdout.visible().typed();
        LinkTypes types = visible.types();
        List<Ask> answered = Arrays.stream(holdout.questions(0))
                .boxed()
                .flatMap(step -> {
                    int relation = Pairs.targetOf(step);
                    return IntStream.of(relation / 2, types.mirrors().get(relation / 2))
                            .distinct()
                            .filter(type ->
                                    type != LinkTypes.NONE && types.relation(type, side == Side.TARGET) == relation)
                            .mapToObj(type -> new Ask(Pairs.sourceOf(step), type, side));
                })
                .toList();
        Map<Ask, Double> weights = new LinkedHashMap<>();
        answered.stream().limit(MOST_QUESTIONS / 2).forEach(ask -> weights.put(ask, 1.0));
        Map<Integer, Long> counts =
                weights.keySet().stream().collect(Collectors.groupingBy(Ask::type, Collectors.counting()));
        int count = visible.nodes().count();
        int sampled = Math.min(count, MOST_NODES);
        double scale = (double) count / sampled * weights.size() / Math.max(1, answered.size());
        Map<Integer, List<Ask>> others = IntStream.range(0, sampled)
                .mapToObj(i -> new Ask((int) ((long) i * count / sampled), Ask.ANY, side))
                .flatMap(any -> any.byType(visible).stream())
                .filter(ask -> holdout.hidden().degree(ask.node(), ask.relation(visible)) == 0)
                .collect(Collectors.groupingBy(Ask::type, TreeMap::new, Collectors.toList()));
        others.forEach((type, all) -> {
            int taken = (int) Math.min(all.size(), 2 + counts.getOrDefault(type, 0L) / 2);
            Arrays.stream(Orders.shuffled(all.size(), Hashing.random(type, "questions")))
                    .limit(taken)
                    .forEach(i -> weights.put(all.get(i), scale * all.size() / taken));
        });
        return weights;
    }

    private Asked ask(Ask ask, double weight, TripleHoldout holdout, Ranker model, Ranker baseline) {
        Triples hidden = holdout.hidden();
        Triples all = Objects.requireNonNull(network.triples());
        int node = ask.node();
        int relation = ask.relation(hidden);
        IntPredicate hit = other -> hidden.has(node, relation, other);
        IntPredicate open = other -> hit.test(other)
                || !(all.has(node, relation, other)
                        || holdout.visible().negatives().contains(node, relation, other));
        Ranking list = model.along(relation).top(node, DEPTH, open);
        List<Outcome> outcomes = new ArrayList<>();
        for (int at = 0, places = 0; at < list.size() && places < HeldOut.TOP; at++) {
            int other = list.targets()[at];
            outcomes.add(new Outcome(
                    hidden.hash(0, node, relation, other), list.scores()[at], hit.test(other), weight, weight));
            // On the whole graph a random held-out link is a link again, and takes no place in a list.
            places += hit.test(other) && holdout.hiding() == Hiding.LINKS ? 0 : 1;
        }
        int wanted = hidden.degree(node, relation);
        ToIntFunction<Ranking> found = some -> (int)
                Arrays.stream(some.targets()).limit(HeldOut.TOP).filter(hit).count();
        return new Asked(
                ask,
                weight,
                wanted,
                found.applyAsInt(list),
                wanted == 0 ? 0 : found.applyAsInt(baseline.top(node, HeldOut.TOP, open)),
                outcomes);
    }

    private void fitSide(
            List<Asked> asked,
            TripleHoldout holdout,
            Side side,
            Map<Side, Reliability> sides,
            Map<Fit.TypeEnd, Reliability> types) {
        List<Outcome> outcomes =
                asked.stream().flatMap(one -> one.outcomes.stream()).toList();
        double share = Math.max(1.0, holdout.hidden().size()) / View.of(network).linkCount();
        boolean timed = holdout.hiding() == Hiding.MOMENTS;
        MissingShare missing = timed ? MissingShare.USUAL : MissingShare.within(HitRate.missingBound(outcomes, share));
        HitRate rate = new HitRate(share, MissingShare.odds(missing.share()), timed);
        Calibration all = CalibrationFit.of(outcomes, rate, trainer.learns());
        sides.put(
                side,
                new Reliability(
                        all,
                        all,
                        missing,
                        heldOut(asked, holdout, type -> types(holdout).mirrors().get(type) != LinkTypes.NONE)));
        asked.stream().collect(Collectors.groupingBy(one -> one.ask.type())).forEach((type, own) -> {
            double hits = 0;
            double expected = 0;
            for (Outcome outcome :
                    own.stream().flatMap(one -> one.outcomes.stream()).toList()) {
                hits += outcome.hit() ? 1 : 0;
                expected += outcome.weight() * rate.at(Activations.sigmoid(all.logOddsOf(outcome.score())));
            }
            Calibration moved = all.times((hits + PRIOR_HITS) / (expected + PRIOR_HITS));
            types.put(
                    new Fit.TypeEnd(types(holdout).names().get(type), side),
                    new Reliability(
                            moved,
                            moved,
                            missing,
                            heldOut(
                                    own,
                                    holdout,
                                    same -> types(holdout).mirrors().get(type) == same)));
        });
    }

    private static LinkTypes types(TripleHoldout holdout) {
        return holdout.hidden().types();
    }

    /** {@code twice} are the types whose links are among these questions from both their ends. */
    private static HeldOut heldOut(List<Asked> asked, TripleHoldout holdout, IntPredicate twice) {
        int wanted = asked.stream().mapToInt(Asked::wanted).sum();
        int links = (int) Math.ceil(asked.stream()
                .mapToDouble(one -> one.wanted / (twice.test(one.ask.type()) ? 2.0 : 1))
                .sum());
        Function<ToIntFunction<Asked>, HeldOut.Found> found = count -> {
            double recall = asked.stream().mapToInt(count).sum() / Math.max(1.0, wanted);
            return new HeldOut.Found(recall, recall, 0, new int[0]);
        };
        int nodes = (int) asked.stream().filter(one -> one.wanted > 0).count();
        return new HeldOut(
                links,
                holdout.hiding(),
                false,
                nodes,
                false,
                HeldOut.TOP,
                0,
                found.apply(Asked::found),
                found.apply(Asked::foundByBaseline));
    }
}
