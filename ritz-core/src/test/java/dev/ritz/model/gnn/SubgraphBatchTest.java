package dev.ritz.model.gnn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.NormalisedAdjacency;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.BitSet;
import org.junit.jupiter.api.Test;

class SubgraphBatchTest {
    private static final Graph GRAPH = TestGraphs.random(20, 30, 1);
    private static final Pairs PAIRS = GRAPH.links().slice(0, 2).concat(NonLinks.draw(GRAPH, 2, 0));
    private static final SubgraphBatch BATCH = SubgraphBatch.of(Subgraphs.whole(GRAPH, 2), PAIRS, Dgcnn.LABELS);

    @Test
    void eachBlockIsTheNormalisedAdjacencyOfItsNodesWithoutThePairsLink() {
        int[] nodes = BATCH.nodes();
        Matrix expected = new Matrix(nodes.length, nodes.length);
        for (int pair = 0; pair < PAIRS.size(); pair++) {
            int first = BATCH.offsets()[pair];
            int end = BATCH.offsets()[pair + 1];
            BitSet inside = new BitSet();
            Arrays.stream(nodes, first, end).forEach(inside::set);
            Graph rest = View.of(GRAPH).without(PAIRS.slice(pair, pair + 1)).graph();
            Graph induced = rest.keep(link -> inside.get(rest.links().source(link))
                    && inside.get(rest.links().target(link)));
            Matrix whole = NormalisedAdjacency.of(induced).toDense();
            for (int row = first; row < end; row++) {
                for (int column = first; column < end; column++) {
                    expected.set(row, column, whole.get(nodes[row], nodes[column]));
                }
            }
        }

        assertThat(BATCH.propagation().toDense().values()).containsExactly(expected.values(), within(1e-6f));
    }
}
