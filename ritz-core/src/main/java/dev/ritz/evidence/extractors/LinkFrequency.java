package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Slice;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** For repeats: whether the pair is a link, and its weight, alone and as a share of each end's. With groups, that counts them. */
final class LinkFrequency extends FeatureExtractor {
    /** Of a hub's links, the first so many are candidates. */
    private static final int LOOKED_AT = 5_000;

    LinkFrequency() {
        super("frequency", Feature.Group.REPEATS, Scope.LOCAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.repeats();
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables(1, 0, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Graph graph = out.graph();
        Graph merged = graph.undirected();
        IntToDoubleFunction total = out.trait(
                "total",
                node -> LinkStrengths.at(
                                merged.neighbours(),
                                node,
                                link -> Math.abs(merged.values().weight(link)))
                        .sum());
        int first = out.column("linked", Role.PLAIN);
        out.column("weight", Role.AFFINITY);
        Stream.of("share.source", "share.target").forEach(name -> out.column(name, Role.PLAIN));
        out.column("cosine", Role.AFFINITY);
        out.reader((source, targets, rows) -> {
            double own = total.applyAsDouble(source.node());
            for (int i = 0; i < targets.length; i++) {
                int link = graph.linkIndex(source.node(), targets[i]);
                if (link >= 0) {
                    float weight = Math.abs(graph.values().weight(link)) + Float.MIN_NORMAL;
                    double other = Math.max(weight, total.applyAsDouble(targets[i]));
                    rows.set(i, first, 1);
                    rows.set(i, first + 1, weight);
                    rows.set(i, first + 2, (float) (weight / Math.max(weight, own)));
                    rows.set(i, first + 3, (float) (weight / other));
                    rows.set(i, first + 4, (float) (weight / Math.sqrt(Math.max(weight, own) * other)));
                }
            }
        });
        out.candidates("heaviest", () -> (source, best) -> {
            Slice row = graph.successors().row(source.node());
            IntStream.range(0, Math.min(LOOKED_AT, row.size()))
                    .forEach(
                            i -> best.offer(row.node(i), Math.abs(graph.values().weight(row.link(i)))));
        });
    }
}
