package dev.ritz.evidence.extractors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.evidence.Depth;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.FeaturePlan;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What one extractor says of every pair of a small graph. Closing it fails if a feature was never compared. */
final class Extracted implements AutoCloseable {
    private final Nodes nodes;
    private final List<String> names;
    private final List<Matrix> bySource;
    private final Set<String> compared = new HashSet<>();
    private double tolerance = 1e-5;

    Extracted(FeatureExtractor extractor, Graph graph) {
        this(extractor, View.of(graph), chosen -> chosen);
    }

    Extracted(FeatureExtractor extractor, View view, UnaryOperator<Hyperparameters> change) {
        nodes = view.graph().nodes();
        Planning planning = Planning.of(view, true, 0);
        FeaturePlan plan = new FeaturePlan(
                FeaturePlan.choose(List.of(), planning).aspects(),
                new Depth(1, 1),
                List.of(new FeaturePlan.Step(extractor, change.apply(extractor.choose(planning)))));
        PairFeatures features = plan.on(view, Job.SERIAL);
        names = features.features().stream()
                .map(feature -> feature.id().substring(extractor.id().length() + 1))
                .toList();
        int[] all = IntStream.range(0, nodes.count()).toArray();
        bySource = IntStream.of(all)
                .mapToObj(node -> features.from(node, source -> source.describe(all)))
                .toList();
    }

    /** Sets the error that later comparisons allow, relative to 1 + the expected size. */
    Extracted allowing(double error) {
        tolerance = error;
        return this;
    }

    void pair(String name, Dense expected) {
        pair(name, expected::at);
    }

    void pair(String name, Dense.Entry expected) {
        assertThat(names).contains(name);
        compared.add(name);
        double largest = 0;
        for (int u = 0; u < nodes.count(); u++) {
            for (int v = 0; v < nodes.count(); v++) {
                if (nodes.canLink(u, v)) {
                    double value = expected.at(u, v);
                    largest = Math.max(largest, Math.abs(value));
                    assertThat((double) bySource.get(u).get(v, names.indexOf(name)))
                            .as("%s of %d and %d", name, u, v)
                            .isCloseTo(value, within(tolerance * (1 + Math.abs(value))));
                }
            }
        }
        assertThat(largest)
                .as("the largest %s", name)
                .satisfiesAnyOf(
                        size -> assertThat(size).isZero(),
                        size -> assertThat(size).isGreaterThan(3 * tolerance));
    }

    void trait(String name, IntToDoubleFunction expected) {
        pair(name + ".source", (u, v) -> expected.applyAsDouble(u));
        pair(name + ".target", (u, v) -> expected.applyAsDouble(v));
    }

    @Override
    public void close() {
        assertThat(names).as("the features that were compared").containsExactlyInAnyOrderElementsOf(compared);
    }
}
