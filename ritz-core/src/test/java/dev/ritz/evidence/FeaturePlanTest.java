package dev.ritz.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.TestGraphs;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FeaturePlanTest {
    private static FeaturePlan plan(List<FeatureExtractor> extractors, Graph graph, boolean suggesting) {
        return FeaturePlan.choose(extractors, Planning.of(View.of(graph), suggesting, 0));
    }

    private static float[] row(FeaturePlan plan, Graph graph) {
        return plan.on(View.of(graph), Job.SERIAL)
                .from(0, source -> source.describe(new int[] {2}))
                .values();
    }

    @Test
    void aPlanReadBackFromWeightsIsTheSame() {
        List<FeatureExtractor> all = Extractors.all();
        FeaturePlan plan = plan(all, TestGraphs.random(Nodes.numbered(50), true, 210, 1), true);
        assertThat(FeaturePlan.of(plan.addTo(Weights.NONE), all)).isEqualTo(plan);
    }

    @Test
    void theTablesOfAnotherGraphKeepThePlansRank() {
        FeaturePlan plan = plan(Extractors.all(), TestGraphs.random(30, 90, 1), true);
        for (int nodes : new int[] {6, 300}) {
            Tables tables = plan.tables(View.of(TestGraphs.random(nodes, 2 * nodes, 2)), Job.SERIAL);
            assertThat(tables.get("decoder-10").dense("right"))
                    .extracting(Matrix::rows, Matrix::columns)
                    .containsExactly(nodes, 10);
        }
    }

    @Test
    void preparingAViewLeavesItAsItWasAndUsesTheTablesThatItHas() {
        View view = View.of(TestGraphs.random(30, 90, 1));
        FeaturePlan plan = plan(Extractors.all(), view.graph(), true);
        Tables tables = plan.tables(view, Job.SERIAL);
        assertThat(view.tables().byName()).isEmpty();
        assertThat(plan.tables(view.with(tables), Job.SERIAL).get("decoder-10")).isSameAs(tables.get("decoder-10"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLocalExtractorDoesNotSeeLinksFarAway(boolean suggesting) {
        GraphBuilder ring = new GraphBuilder(Nodes.numbered(60), true)
                .addAll(TestGraphs.ring(60).links());
        Graph before = ring.build();
        Graph after = new GraphBuilder(before.nodes(), true)
                .addAll(before.links())
                .add(25, 35)
                .build();
        List<FeatureExtractor> local = Extractors.all().stream()
                .filter(extractor -> extractor.scope() == FeatureExtractor.Scope.LOCAL)
                .toList();
        FeaturePlan plan = plan(local, before, suggesting);
        FeaturePlan whole = plan(Extractors.all(), before, suggesting);
        assertThat(row(plan, after)).isNotEmpty().isEqualTo(row(plan, before));
        assertThat(row(whole, after)).isNotEqualTo(row(whole, before));
    }

    @Test
    void aThreadsScratchIsThreeNumbersANodeHoweverManyWalksThereAre() {
        int nodes = 200_000;
        Graph graph = TestGraphs.ring(nodes);
        FeatureExtractor manyWalks = new FeatureExtractor("many", Feature.Group.PATHS, FeatureExtractor.Scope.LOCAL) {
            @Override
            public Memory memory(Hyperparameters chosen) {
                return new Memory(0, 0, 0);
            }

            @Override
            public void extract(Hyperparameters chosen, Extraction out) {
                for (int i = 0; i < 50; i++) {
                    out.walk(out.random(), 100).then(out.random()).report("walk-" + i);
                }
            }
        };
        FeaturePlan plan = plan(List.of(manyWalks), graph, true);
        // The first use also loads classes.
        assertThat(row(plan, TestGraphs.ring(5))).hasSize(50).containsOnly(0.25f);
        PairFeatures features = plan.on(View.of(graph), Job.SERIAL);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadAllocatedBytes();
        features.from(0, source -> source.describe(new int[] {2}));
        assertThat(threads.getCurrentThreadAllocatedBytes() - start)
                .isBetween(4L * nodes, plan.heapBytes(GraphSize.of(View.of(graph)), 1, false));
        assertThat(plan.heapBytes(GraphSize.of(View.of(graph)), 1, false)).isEqualTo(3L * Float.BYTES * nodes);
    }
}
