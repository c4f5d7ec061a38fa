package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Components;
import dev.ritz.kernel.Table;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Whether any path joins the two ends, and how large their connected components are. */
final class Connectivity extends FeatureExtractor {
    private static final int LOOKED_AT = 32;

    Connectivity() {
        super("components", Feature.Group.PATHS, Scope.GLOBAL);
    }

    @Override
    public boolean followsChanges() {
        return true;
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return Memory.inTables(3, 0, 2);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Table found = out.kept("components", () -> {
            Components all = Components.of(out.graph());
            return Table.EMPTY.with("nodes", all.ofNodes()).with("sizes", all.sizes());
        });
        Components components = new Components(found.ints("nodes"), found.ints("sizes"));
        int known = components.ofNodes().size();
        Adjacency around = out.graph().neighbours();
        // A node whose links have changed is taken to be in the largest component that it touches; a new one may be in
        // none.
        IntUnaryOperator component =
                node -> !around.isChanged(node) || (node < known && 2L * components.size(components.of(node)) > known)
                        ? components.of(node)
                        : IntStream.concat(IntStream.of(node), around.first(node, LOOKED_AT))
                                .filter(other -> other < known)
                                .map(components::of)
                                .reduce((a, b) -> components.size(b) > components.size(a) ? b : a)
                                .orElse(-1 - node);
        int same = out.column("same", Feature.Role.PLAIN);
        out.reader((source, targets, rows) -> {
            int own = component.applyAsInt(source.node());
            for (int i = 0; i < targets.length; i++) {
                rows.set(i, same, own == component.applyAsInt(targets[i]) ? 1 : 0);
            }
        });
        out.explainAs(Feature.Group.POPULARITY);
        out.trait("size", node -> component.applyAsInt(node) < 0 ? 1 : components.size(component.applyAsInt(node)));
    }
}
