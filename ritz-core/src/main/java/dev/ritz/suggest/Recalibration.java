package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.TripleHoldout;
import dev.ritz.support.Job;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Calibrates a model anew for a graph unlike its own, on links of that graph which it was not trained on. */
final class Recalibration {
    /** Fewer give no figure worth printing. */
    private static final int FEWEST_TESTED = 20;

    private final Network other;
    private final Job job;
    private final Graph graph;
    private final BitSet trainedOn;
    private final Calibrator calibrator;

    private Recalibration(Network other, BitSet trainedOn, Trainer trainer, Job job) {
        this.other = other;
        this.job = job;
        graph = other.graph();
        this.trainedOn = trainedOn;
        calibrator = new Calibrator(other, trainer, job);
    }

    /** None is needed for a newer version of the model's graph: one where each has at least half of the other's links. */
    static Optional<Recalibration> ifNeeded(Network trained, Trainer trainer, Network other, Job job) {
        BitSet shared = Transfer.sharedLinks(trained, other);
        Pairs links = other.graph().links();
        return 2L * shared.cardinality()
                        >= Math.max(links.size(), trained.graph().linkCount())
                ? Optional.empty()
                : Optional.of(new Recalibration(other, shared, trainer, job));
    }

    /**
     * Adds the sides that a need lacks.
     *
     * @param known what has been calibrated on this graph so far
     * @param own the model's fit on its own graph, which meets the need
     */
    Predictor extend(Fit known, Fit own, Need need) {
        Fit fit = new Fit(own.trainer(), own.weights(), known.reliability(), known.newcomers(), known.byType());
        if (other.triples() != null) {
            return new Predictor(other, calibrateTypes(fit, own));
        }
        for (Task task : Fit.CALIBRATED) {
            List<Side> sides = need.lackingIn(known, task);
            fit = sides.isEmpty() ? fit : fit.with(task, calibrate(own, task, sides));
        }
        return calibrator.predictor(fit);
    }

    private Fit calibrateTypes(Fit fit, Fit own) {
        TypeCalibrator typed = new TypeCalibrator(other, own.trainer(), job);
        TripleHoldout holdout = typed.holdOut();
        Triples hidden = holdout.hidden();
        IntPredicate fresh = link -> {
            int pair = graph.linkIndex(hidden.head(link), hidden.tail(link));
            return pair < 0 || !trainedOn.get(pair);
        };
        Triples tested = hidden.keep(fresh);
        return tested.size() >= FEWEST_TESTED
                ? typed.calibrate(
                        fit, new TripleHoldout(holdout.visible(), tested, holdout.negatives(), holdout.hiding()))
                : fit.with(
                        Task.SUGGEST,
                        Stream.of(Side.values())
                                .collect(Collectors.toMap(
                                        side -> side,
                                        side -> own.reliability(side).unknown())));
    }

    private Map<Side, Reliability> calibrate(Fit own, Task task, List<Side> sides) {
        Holdout holdout = calibrator.holdOut(task);
        Pairs hidden = holdout.hidden();
        Pairs tested = hidden.filter(i -> !trainedOn.get(graph.linkIndex(hidden.source(i), hidden.target(i))));
        return tested.size() >= FEWEST_TESTED
                ? calibrator.calibrate(
                        task, own.weights(task), holdout.seeking(tested), tested.size() == hidden.size(), sides)
                : sides.stream()
                        .collect(Collectors.toMap(
                                side -> side,
                                side -> own.reliability(task, side).unknown()));
    }
}
