package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.model.Ranker;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.heuristic.LatestPartners;
import dev.ritz.model.heuristic.ResourceAllocation;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Cliques;
import dev.ritz.sampling.Hiding;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds out some of a network's links, and calibrates on them a model that has not learned from them. */
final class Calibrator {
    /** The usual validation share (Kipf and Welling, 2016). */
    private static final double SHARE = 0.05;

    /** Of the nodes, to stand for newcomers. */
    private static final double NODE_SHARE = 0.1;

    private static final int MOST_LINKS = 250_000;

    private final Network network;
    private final Trainer trainer;
    private final Job job;
    private final Lazy<View> whole = new Lazy<>();
    private final Lazy<Hiding> hiding = new Lazy<>();
    private final Lazy<BacktestPeriods> periods = new Lazy<>();

    /** What calibration has built on the whole graph, if it has run. */
    private Tables tables = Tables.NONE;

    private @Nullable Ranker onWhole;
    private @Nullable SharedRound round;

    Calibrator(Network network, Trainer trainer, Job job) {
        this.network = network;
        this.trainer = trainer;
        this.job = job;
    }

    /** The whole network, with the cliques that must be hidden whole, and the tables that all its parts share. */
    View whole() {
        return whole.get(() -> {
            View view =
                    View.of(network).withGraph(Cliques.infer(network.graph())).withRepeats(trainer.suggestsRepeats());
            return view.with(trainer.nodeTables(view, Task.SUGGEST, job));
        });
    }

    private Hiding hiding() {
        return hiding.get(() -> Hiding.of(whole()));
    }

    private BacktestPeriods periods() {
        return periods.get(() -> new BacktestPeriods(whole(), trainer.isLarge(whole())));
    }

    /** Whether a task is calibrated on past periods, by {@link #backtest}. */
    boolean backtests(Task task) {
        return task == Task.SUGGEST && hiding() == Hiding.MOMENTS;
    }

    /** What lies before all of those periods. */
    View past() {
        return periods().holdOut(periods().count() - 1).visible();
    }

    /** Whether a task is learned from the {@link #round}. */
    boolean sharesRound(Task task) {
        return (task == Task.SCORE || task == Task.SUGGEST)
                && trainer.isLarge(whole())
                && hiding() == Hiding.LINKS
                && !whole().repeats();
    }

    SharedRound round() {
        if (round == null) {
            round = new SharedRound(whole(), share(whole().graph()), seed());
        }
        return round;
    }

    Map<Side, Reliability> calibrateOnRound(Weights weights, List<Side> sides) {
        return calibrate(Task.SUGGEST, weights, releaseRound(), /* complete= */ false, sides);
    }

    /** Its tables are as large as those of the whole graph, which come next. */
    private Holdout releaseRound() {
        Holdout tested = round().toTest();
        round = null;
        return tested;
    }

    /** With times, the latest period. */
    Holdout holdOut(Task task) {
        if (backtests(task)) {
            return periods().holdOut(0);
        }
        if (task != Task.NEWCOMERS) {
            return whole().holdOut(share(whole().graph()), seed()).with(whole().tables());
        }
        View view = View.of(network);
        double share = Math.min(
                NODE_SHARE,
                (double) HeldOutEvaluation.MOST_SOURCES / view.graph().nodeCount());
        return view.hideNodes(0, share, seed()).with(trainer.nodeTables(view, task, job));
    }

    /** A small graph gives up more, for enough hits to fit: 500 links up to a tenth, or 50 up to a fifth. */
    static double share(double links) {
        return Math.max(
                Math.min(SHARE, MOST_LINKS / links), Math.max(Math.min(0.1, 500 / links), Math.min(0.2, 50 / links)));
    }

    private static double share(Graph graph) {
        double share = share(graph.linkCount());
        int groups = graph.groups().count();
        return groups > 1 ? Math.max(share, 1.0 / groups) : share;
    }

    private long seed() {
        // The text is part of the seed: another would hold out other links.
        return Hashing.of(trainer.settings().seed(), "kept back");
    }

    /** Links that were held out and are not looked for count neither for the model nor against it; {@code complete} is whether there are none. */
    Map<Side, Reliability> calibrate(Task task, Weights weights, Holdout holdout, boolean complete, List<Side> sides) {
        Map<Side, Reliability> reliability = new EnumMap<>(Side.class);
        if (task == Task.NEWCOMERS) {
            tables = tables.and(holdout.visible().tables());
            evaluate(weights, holdout, Hiding.NODES, complete, sides)
                    .forEach((side, result) ->
                            reliability.put(side, ReliabilityFit.ofNewcomers(result.outcomes(), result.heldOut())));
            return reliability;
        }
        Map<Side, HeldOutEvaluation.Result> results = evaluate(weights, holdout, hiding(), complete, sides);
        ReliabilityFit fit = new ReliabilityFit(network, holdout.hidden(), hiding(), trainer.learns());
        Ranker ranker = prepareWhole(weights);
        results.forEach((side, result) -> reliability.put(
                side,
                backtests(task)
                        ? fitPeriods(List.of(result.outcomes()), result.heldOut(), ranker, side)
                        : whole().repeats()
                                ? ReliabilityFit.ofRepeats(
                                        result.outcomes(ranker),
                                        result.heldOut(),
                                        share(whole().graph()),
                                        trainer.learns())
                                : fit.of(result.outcomes(ranker), result.heldOut())));
        return reliability;
    }

    /** Calibrates the {@code present} weights on all the periods, by others that were learned from their {@link #past}. */
    Map<Side, Reliability> backtest(Weights weights, Weights present, List<Side> sides) {
        Map<Side, HeldOutEvaluation.Result> latest =
                evaluate(weights, periods().holdOut(0), Hiding.MOMENTS, true, sides);
        Map<Side, List<List<Outcome>>> outcomes = new EnumMap<>(Side.class);
        latest.forEach((side, result) -> outcomes.put(side, new ArrayList<>(List.of(result.outcomes()))));
        for (int period = 1; period < periods().count(); period++) {
            Holdout holdout = periods().holdOut(period);
            Ranker then = trainer.ranker(weights, holdout.visible(), job);
            outcomes.forEach((side, own) ->
                    own.add(evaluation(holdout, Hiding.MOMENTS, true, side).outcomesOf(then)));
        }
        Map<Side, Reliability> reliability = new EnumMap<>(Side.class);
        Ranker ranker = prepareWhole(present);
        latest.forEach((side, result) -> reliability.put(
                side, fitPeriods(outcomes.getOrDefault(side, List.of()), result.heldOut(), ranker, side)));
        return reliability;
    }

    private Reliability fitPeriods(List<List<Outcome>> byPeriod, HeldOut heldOut, Ranker present, Side side) {
        List<Outcome> now = evaluation(new Holdout(whole(), Pairs.NONE), Hiding.MOMENTS, true, side)
                .outcomesOf(present);
        return periods()
                .fit(
                        byPeriod.stream()
                                .map(past -> Drift.toQuantilesOf(past, now))
                                .toList(),
                        heldOut,
                        trainer.learns(),
                        Horizon.hasDates(network));
    }

    private Ranker prepareWhole(Weights weights) {
        View view = View.of(network).with(whole().tables());
        tables = tables.and(trainer.tables(weights, view, job));
        Ranker ranker = trainer.ranker(weights, view.with(tables), job);
        onWhole = ranker;
        return ranker;
    }

    private HeldOutEvaluation evaluation(Holdout holdout, Hiding how, boolean complete, Side side) {
        return new HeldOutEvaluation(network, holdout, how, complete, side, Hashing.of(seed(), "sources"), job);
    }

    private Map<Side, HeldOutEvaluation.Result> evaluate(
            Weights weights, Holdout holdout, Hiding how, boolean complete, List<Side> sides) {
        Ranker ranker = trainer.ranker(weights, holdout.visible(), job);
        Trainer simple = holdout.visible().repeats() ? LatestPartners.defaults() : ResourceAllocation.defaults();
        Ranker baseline =
                trainer.name().equals(simple.name()) ? ranker : simple.ranker(Weights.NONE, holdout.visible(), job);
        Map<Side, HeldOutEvaluation.Result> results = new EnumMap<>(Side.class);
        for (Side side : sides) {
            results.put(side, evaluation(holdout, how, complete, side).run(ranker, baseline));
        }
        return results;
    }

    /** Answers with a fit, and goes on with what calibration has computed of the whole network. */
    Predictor predictor(Fit fit) {
        return new Predictor(network, fit, tables, new Lazy<>(onWhole));
    }
}
