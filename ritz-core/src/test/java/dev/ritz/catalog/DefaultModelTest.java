package dev.ritz.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.evaluate.Comparison;
import dev.ritz.evaluate.Evaluation;
import dev.ritz.evaluate.Protocol;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Network;
import dev.ritz.graph.Nodes;
import dev.ritz.support.Job;
import dev.ritz.testing.Named;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class DefaultModelTest {
    private static final int COMMUNITY = 30;
    private static final int NODES = 10 * COMMUNITY;

    /** A degree-corrected block model (Karrer and Newman, 2011), in which shared neighbours tell part of the story. */
    private static Network communitiesWithHubs() {
        SplittableRandom random = new SplittableRandom(0);
        GraphBuilder links = new GraphBuilder(Nodes.numbered(NODES), false);
        for (int u = 0; u < NODES; u++) {
            for (int v = 0; v < u; v++) {
                double affinity = u / COMMUNITY == v / COMMUNITY ? 2 : 0.02;
                if (random.nextDouble() < affinity / Math.sqrt((1 + u % COMMUNITY) * (1 + v % COMMUNITY))) {
                    links.add(u, v);
                }
            }
        }
        return Named.of(links.build());
    }

    @ParameterizedTest
    @CsvSource({"NCN, auc", "RANKING, recall@10"})
    void itBeatsResourceAllocationByThreePoints(Protocol protocol, String metric) {
        Comparison table = Evaluation.of(Catalog.named(Catalog.DEFAULT), Catalog.named("ra"))
                .withSeeds(0, 2)
                .run(communitiesWithHubs(), protocol, Job.SERIAL);

        assertThat(table.result(Catalog.DEFAULT).test(metric).mean())
                .isGreaterThan(table.result("ra").test(metric).mean() + 3);
    }
}
