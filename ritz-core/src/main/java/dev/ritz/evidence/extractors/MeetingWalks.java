package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Extraction.Walk;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.NodeVector;
import dev.ritz.evidence.Planning;
import dev.ritz.evidence.SparseVector;
import dev.ritz.evidence.WalkStep;
import dev.ritz.graph.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The chance that a random walk of 3 to 8 steps leads from u to v, over v's degree, which makes it symmetric. Half of
 * the walk is taken from each end: Pᵃ⁺ᵇ(u, v) / d(v) = Σₓ Pᵃ(u, x) Pᵇ(v, x) / d(x). For a single pair that touches far
 * fewer nodes than the whole walk from one end.
 */
final class MeetingWalks extends FeatureExtractor {
    MeetingWalks() {
        super("meeting-walks", Feature.Group.PATHS, Scope.LOCAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return !planning.suggesting();
    }

    /** A budget for each step of a half. The first two decide the walks of three and four steps, so they get most. */
    @Override
    public Hyperparameters choose(Planning planning) {
        int less = planning.hasManyNodes() ? 3 : 1;
        return Hyperparameters.NONE.with("budgets", 10_000 / less, 10_000 / less, 1_500 / less, 1_500 / less);
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(0, 0, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Graph graph = out.graph();
        List<WalkStep> half = Arrays.stream(chosen.getAll("budgets"))
                .mapToObj(budget -> new WalkStep(out.random(), budget))
                .toList();
        List<Walk> walks =
                new ArrayList<>(List.of(out.walk(out.random(), half.get(0).budget())));
        half.stream()
                .skip(1)
                .forEach(step -> walks.add(walks.get(walks.size() - 1).then(out.random(), step.budget())));
        int[] columns = IntStream.rangeClosed(3, 2 * half.size())
                .map(steps -> out.column("" + steps, Feature.Role.PLAIN))
                .toArray();
        out.reader((source, targets, rows) -> {
            SparseVector from = new SparseVector();
            for (int i = 0; i < targets.length; i++) {
                NodeVector reached = source.scratch();
                half.get(0).start(targets[i], from);
                reached.addAll(from);
                for (int steps = 3; steps <= 2 * half.size(); steps++) {
                    if (steps % 2 == 0) {
                        reached.moveTo(from);
                        half.get(steps / 2 - 1).step(from, reached);
                    }
                    rows.set(i, columns[steps - 3], meeting(graph, source.after(walks.get((steps - 1) / 2)), reached));
                }
            }
        });
    }

    private static float meeting(Graph graph, SparseVector one, NodeVector other) {
        double sum = 0;
        for (int i = 0; i < one.size(); i++) {
            if (other.get(one.node(i)) > 0) {
                sum += (double) one.value(i) * other.get(one.node(i)) / graph.degree(one.node(i));
            }
        }
        return (float) sum;
    }
}
