package dev.ritz.store.format1;

import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import java.util.ArrayList;
import java.util.List;

/** The feature plan that Ritz 0.1.0 chose anew for every view, with its sizes as they were. */
final class Plans {
    private Plans() {}

    /** {@code aspects} are five flags: two sides, direction, weights, times and features. */
    static FeaturePlan of(float[] aspects, GraphSize view, boolean suggesting, boolean withDecoder, long seed) {
        boolean directed = aspects[1] > 0;
        boolean timed = aspects[3] > 0;
        int nodes = view.nodes();
        String budget = " budget=" + (suggesting ? 10_000 : 5_000);
        String noise = " seed=" + seed + " width="
                + (nodes <= 1 << 14 ? 256 : Integer.highestOneBit(shareOf(10 << 20, nodes, 32, 128)));
        List<String> steps = new ArrayList<>(List.of(
                "degrees",
                "components",
                "overlap",
                suggesting
                        ? "walks far-budget=1250 wide-budget=60000" + budget
                        : "meeting-walks budgets=10000,10000,1500,1500",
                "nearest-neighbours peers=" + shareOf(1 << 23, nodes, 16, 32) + " search-budget="
                        + shareOf(1 << 27, nodes, 1_000, 8_000) + " directed=" + (directed ? 1 : 0) + budget,
                "sketches bytes=4 steps=" + (view.links() < 4L * nodes ? "2,4,12,36" : "1,2,4,8") + noise));
        List<String> needs = new ArrayList<>(aspects[0] > 0 ? List.of("two-sided") : List.of());
        if (directed) {
            needs.add("directed");
            steps.add("direction" + budget);
        }
        if (aspects[2] > 0) {
            steps.add("weights" + budget);
        }
        if (timed) {
            needs.add("timed");
            steps.add("recency" + budget);
        }
        if (aspects[4] > 0) {
            int room = shareOf(1 << 24, nodes, 32, Integer.MAX_VALUE);
            int topics = Math.min(Math.max(1, view.featureColumns()), Math.min(128, room / 16 * 16));
            needs.add("features");
            steps.add(
                    "content nearest=12 words=" + Math.min(view.featureColumns(), room) + " topics=" + topics + noise);
        }
        if (withDecoder) {
            int rank = Math.max(1, Math.min(nodes / 3, shareOf(1 << 23, nodes, 16, 96) / 16 * 16));
            steps.add("decoder index=1 rank=" + rank + " arcs-rank=" + (directed ? rank : 0) + " recent-rank="
                    + (timed ? Math.min(32, rank) : 0));
        }
        return FeaturePlan.of(
                Weights.NONE
                        .with("aspects", needs)
                        .with("depth", List.of(suggesting ? "50" : "0"))
                        .with("extractors", steps),
                Extractors.all());
    }

    private static int shareOf(int total, int nodes, int least, int most) {
        return Math.max(least, Math.min(most, total / Math.max(1, nodes)));
    }
}
