package dev.ritz.evidence;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;

/** What a view has beyond bare links. It decides the columns of the evidence, so a trained model keeps it. */
public record Aspects(boolean twoSided, boolean directed, boolean weighted, boolean timed, boolean described) {
    public static Aspects of(View view) {
        Graph graph = view.graph();
        return new Aspects(
                graph.twoSided(),
                graph.directed(),
                graph.values().weighted(),
                graph.values().timed(),
                view.features() != null);
    }

    public static Aspects of(Matrix stored) {
        float[] flags = stored.values();
        return new Aspects(flags[0] > 0, flags[1] > 0, flags[2] > 0, flags[3] > 0, flags[4] > 0);
    }

    public Matrix toMatrix() {
        boolean[] flags = {twoSided, directed, weighted, timed, described};
        return Matrix.of(1, flags.length, (row, i) -> flags[i] ? 1 : 0);
    }

    /** Refuses a view that a model with these aspects cannot read. Missing weights are all 1; extras are ignored. */
    public void requireOf(View view) {
        Aspects found = of(view);
        require(twoSided == found.twoSided, twoSided ? "two sides (--bipartite)" : "one side (no --bipartite)");
        require(directed == found.directed, directed ? "direction (--directed)" : "no direction (no --directed)");
        require(!timed || found.timed || view.graph().linkCount() == 0, "times (--time-column)");
        require(!described || found.described, "node features (--nodes)");
    }

    private static void require(boolean met, String aspect) {
        if (!met) {
            throw new BadInputException(
                    "The model was trained on a graph with " + aspect + ", and needs the same of this one.");
        }
    }
}
