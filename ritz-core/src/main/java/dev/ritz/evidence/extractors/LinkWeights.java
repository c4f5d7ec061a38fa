package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.storage.DoubleArray;
import java.util.function.IntToDoubleFunction;

/** Each end's mean weight, and walks along heavy links. Only ranks count, so the unit does not matter. */
final class LinkWeights extends StrengthWalks {
    private static final int SAMPLE = 32;

    LinkWeights() {
        super("weights", Feature.Group.WEIGHTS);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.graph().weighted();
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables(1, 4, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Graph merged = out.graph().undirected();
        DoubleArray known =
                out.keptDoubles("above", () -> LinkStrengths.shareAbove(merged.linkCount(), merged.values()::weight));
        float[] sample = out.once("sample", () -> sample(merged));
        IntToDoubleFunction below = link -> link < known.size()
                ? 1 - known.get(link)
                : shareBelow(sample, merged.values().weight(link));
        out.trait(
                "mean",
                node -> LinkStrengths.at(merged.neighbours(), node, below)
                        .average()
                        .orElse(0.5));
        // Squared, a link of median weight counts a quarter as much as the heaviest.
        addWalks("heavy", link -> below.applyAsDouble(link) * below.applyAsDouble(link), chosen, out)
                .report("heavy-3");
    }

    /** Some of the weights, among which that of a later link is ranked. */
    private static float[] sample(Graph graph) {
        int count = Math.min(SAMPLE, graph.linkCount());
        return Matrix.of(1, count, (row, i) -> graph.values().weight((int) ((long) i * graph.linkCount() / count)))
                .values();
    }

    private static double shareBelow(float[] sample, float weight) {
        double below = 0.5;
        for (float other : sample) {
            below += other < weight ? 1 : other == weight ? 0.5 : 0;
        }
        return below / (sample.length + 1);
    }
}
