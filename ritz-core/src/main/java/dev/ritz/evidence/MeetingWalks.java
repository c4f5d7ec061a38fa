package dev.ritz.evidence;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.SparseMatrix;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The chance that a random walk of 3 to 8 steps leads from u to v, over v's degree, which makes it symmetric. Half of
 * the walk is taken from each end: Pᵃ⁺ᵇ(u, v) / d(v) = Σₓ Pᵃ(u, x) Pᵇ(v, x) / d(x). For a single pair that touches far
 * fewer nodes than the whole walk from one end.
 */
final class MeetingWalks implements Clue {
    private static final int HALF = 4;
    /** The second step decides the walks of three and four steps, which matter most. */
    private static final int EARLY_BUDGET = 10_000;

    private static final int LATE_BUDGET = 1_500;

    private final Graph graph;
    private final Walk early;
    private final Walk late;

    MeetingWalks(Graph graph, SparseMatrix randomStep) {
        this.graph = graph;
        early = new Walk(randomStep, EARLY_BUDGET);
        late = new Walk(randomStep, LATE_BUDGET);
    }

    @Override
    public List<Column> columns() {
        return IntStream.rangeClosed(3, 2 * HALF)
                .mapToObj(steps -> Column.plain("walks of " + steps + " steps"))
                .toList();
    }

    @Override
    public Lens lens() {
        List<NodeVector> fromSource = newHalf();
        List<NodeVector> fromTarget = newHalf();
        return new Lens() {
            @Override
            public void focus(int source) {
                walk(source, fromSource);
            }

            @Override
            public void describe(int source, int target, Row row) {
                walk(target, fromTarget);
                for (int steps = 3; steps <= 2 * HALF; steps++) {
                    row.add(meeting(fromSource.get((steps - 1) / 2), fromTarget.get(steps / 2 - 1)));
                }
            }
        };
    }

    private List<NodeVector> newHalf() {
        return Stream.generate(() -> new NodeVector(graph.nodeCount()))
                .limit(HALF)
                .toList();
    }

    private void walk(int start, List<NodeVector> after) {
        early.start(start, after.get(0));
        for (int step = 1; step < HALF; step++) {
            (step == 1 ? early : late).step(after.get(step - 1), after.get(step));
        }
    }

    private double meeting(NodeVector one, NodeVector other) {
        if (other.size() < one.size()) {
            return meeting(other, one);
        }
        double sum = 0;
        for (int i = 0; i < one.size(); i++) {
            int node = one.node(i);
            if (other.get(node) > 0) {
                sum += (double) one.get(node) * other.get(node) / graph.degree(node);
            }
        }
        return sum;
    }
}
