package dev.ritz.evidence.extractors;

import dev.ritz.columns.Measure;
import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.NearestPartners;
import dev.ritz.evidence.Planning;
import dev.ritz.features.Coordinates;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.kernel.Table;
import dev.ritz.sampling.View;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the two ends lie: how far apart, how many nodes are nearer or between, how a link would continue those that each
 * end has, and how long the way round is. The nearest nodes are candidates.
 */
final class Places extends FeatureExtractor {

    Places() {
        super("places", Feature.Group.NODE_FEATURES, Scope.GLOBAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.columns().place().isPresent();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return ChosenColumns.withPlace(Hyperparameters.NONE, planning.columns().place())
                .with("nearest", planning.shareOf(1 << 24, 8, 32));
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(8 + 2L * chosen.get("nearest"), 0, 2L * chosen.get("nearest"));
    }

    @Override
    public List<TableSpec> tables(Hyperparameters chosen) {
        List<Integer> sizes = Stream.of("nearest", "axes", "exponents")
                .flatMapToInt(name -> IntStream.of(chosen.getAll(name)))
                .boxed()
                .toList();
        return List.of(new TableSpec("places", sizes, false, (view, job) -> {
            Nodes nodes = view.graph().nodes();
            NearestPartners near = new NearestPartners(placesOf(view, chosen), nodes, node -> true);
            SparseMatrix nearest = NearestRows.of(nodes.count(), job, node -> {
                BestNodes best = new BestNodes(chosen.get("nearest"), other -> other != node);
                near.search(node, best);
                return best;
            });
            return Table.EMPTY.with("nearest", nearest);
        }));
    }

    private static Coordinates placesOf(View view, Hyperparameters chosen) {
        return new Coordinates(
                Objects.requireNonNull(view.nodeFeatures()),
                ChosenColumns.place(chosen).orElseThrow());
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Coordinates places = placesOf(out.view(), chosen);
        SparseMatrix nearest = out.table(tables(chosen).get(0)).sparse("nearest");
        out.nearPairs(nearest);
        Geometry geometry = new Geometry(places, out.graph(), nearest);
        out.measure("distance", Role.PLAIN, places::surfaceDistance);
        out.measure(
                "nearness",
                Role.AFFINITY,
                (u, v) -> places.has(u) && places.has(v) ? 1 / (1 + geometry.nearer(u, v)) : 0);
        for (int i = 0; i < places.axisCount(); i++) {
            int axis = i;
            boolean signed = out.graph().directed() || out.graph().twoSided();
            out.measure("direction-" + axis, Role.PLAIN, (u, v) -> {
                double share = places.along(u, v, axis) / places.distance(u, v);
                return signed ? share : Math.abs(share);
            });
        }
        out.measure("between", Role.PLAIN, geometry::between);
        out.measure("bypass", Role.PLAIN, geometry::bypass);
        Map<String, Measure> atEnd = new LinkedHashMap<>();
        atEnd.put("nearer", geometry::nearer);
        atEnd.put("nearer-unlinked", geometry::nearerUnlinked);
        atEnd.put("straightest", geometry::leastCosine);
        atEnd.put("sharpest", geometry::greatestCosine);
        atEnd.put("pull", geometry::pull);
        atEnd.put("stretch", geometry::stretch);
        atEnd.put("neighbour-gap", geometry::neighbourGap);
        atEnd.forEach((name, measure) -> {
            out.measure(name + ".source", Role.PLAIN, measure);
            out.measure(name + ".target", Role.PLAIN, (u, v) -> measure.of(v, u));
        });
        out.trait("spacing", geometry::spacing);
        out.trait("imbalance", geometry::imbalance);
        int detour = out.column("directness", Role.PLAIN);
        out.reader((source, targets, rows) -> {
            Int2DoubleMap ways = geometry.waysFrom(source.node());
            for (int i = 0; i < targets.length; i++) {
                rows.set(i, detour, (float) (places.distance(source.node(), targets[i]) / ways.get(targets[i])));
            }
        });
        propose("nearest", places, node -> true, out);
        // A long link that is missing often leaves a dead end on either side.
        propose("dead-ends", places, node -> out.graph().degree(node) == 1, out);
    }

    private static void propose(String name, Coordinates places, IntPredicate among, Extraction out) {
        out.candidates(name, () -> {
            NearestPartners near = new NearestPartners(places, out.graph().nodes(), among);
            return (source, best) -> near.search(source.node(), best);
        });
    }
}
