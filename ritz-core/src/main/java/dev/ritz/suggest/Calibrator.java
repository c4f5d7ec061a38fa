package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.model.Ranker;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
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

    /** What calibration has built on the whole graph, if it has run. */
    private Tables tables = Tables.NONE;

    private @Nullable Ranker onWhole;

    Calibrator(Network network, Trainer trainer, Job job) {
        this.network = network;
        this.trainer = trainer;
        this.job = job;
    }

    /** The whole network, with the cliques that must be hidden whole, and the tables that all its parts share. */
    View whole() {
        return whole.get(() -> {
            View view = View.of(network).withGraph(Cliques.infer(network.graph()));
            return view.with(trainer.nodeTables(view, Task.SUGGEST, job));
        });
    }

    Holdout holdOut(Task task) {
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

    /** Links that were held out and are not looked for count neither for the model nor against it. */
    Map<Side, Reliability> calibrate(Task task, Weights weights, Holdout holdout, List<Side> sides) {
        Map<Side, Reliability> reliability = new EnumMap<>(Side.class);
        if (task == Task.NEWCOMERS) {
            tables = tables.and(holdout.visible().tables());
            evaluate(weights, holdout, Hiding.NODES, sides)
                    .forEach((side, result) ->
                            reliability.put(side, ReliabilityFit.ofNewcomers(result.outcomes(), result.heldOut())));
            return reliability;
        }
        Hiding hiding = Hiding.of(whole().graph());
        Map<Side, HeldOutEvaluation.Result> results = evaluate(weights, holdout, hiding, sides);
        View view = View.of(network).with(whole().tables());
        tables = tables.and(trainer.tables(weights, view, job));
        Ranker ranker = trainer.ranker(weights, view.with(tables), job);
        onWhole = ranker;
        ReliabilityFit fit = new ReliabilityFit(network, holdout.hidden(), hiding, trainer.learns());
        results.forEach((side, result) -> reliability.put(side, fit.of(result.outcomes(ranker), result.heldOut())));
        return reliability;
    }

    private Map<Side, HeldOutEvaluation.Result> evaluate(
            Weights weights, Holdout holdout, Hiding hiding, List<Side> sides) {
        Ranker ranker = trainer.ranker(weights, holdout.visible(), job);
        Ranker baseline = trainer instanceof ResourceAllocation
                ? ranker
                : ResourceAllocation.defaults().ranker(Weights.NONE, holdout.visible(), job);
        Map<Side, HeldOutEvaluation.Result> results = new EnumMap<>(Side.class);
        for (Side side : sides) {
            HeldOutEvaluation evaluation =
                    new HeldOutEvaluation(network, holdout, hiding, side, Hashing.of(seed(), "sources"), job);
            results.put(side, evaluation.run(ranker, baseline));
        }
        return results;
    }

    /** Answers with a fit, and goes on with what calibration has computed of the whole network. */
    Predictor predictor(Fit fit) {
        return new Predictor(network, fit, tables, new Lazy<>(onWhole));
    }
}
