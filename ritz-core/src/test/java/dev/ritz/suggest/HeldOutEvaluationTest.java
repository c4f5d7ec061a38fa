package dev.ritz.suggest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.model.Ranker;
import dev.ritz.model.heuristic.ResourceAllocation;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Hiding;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.testing.Named;
import dev.ritz.testing.TestGraphs;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeldOutEvaluationTest {
    @Test
    void linksHeldOutFromCliquesAreAllFoundAndComeFirst() {
        Graph cliques = TestGraphs.communities(20, 10, 1, 0, 0);
        Holdout holdout = View.of(cliques).holdOut(0.05, 0);
        Ranker ra = ResourceAllocation.defaults().ranker(Weights.NONE, holdout.visible(), Job.SERIAL);
        Network network = new Network(
                cliques,
                NodeNames.of(IntStream.range(0, cliques.nodeCount())
                        .mapToObj(String::valueOf)
                        .toList()),
                List.of(),
                null);
        HeldOut heldOut = new HeldOutEvaluation(network, holdout, Hiding.LINKS, true, Side.SOURCE, 0, Job.SERIAL)
                .run(ra, ra)
                .heldOut();
        assertThat(heldOut.sentence("x"))
                .startsWith("With 45 links held out, x found 100.0% of them in the top 10; ra found 100.0%.");
        assertThat(heldOut.overallSentence("x", 90))
                .startsWith("With 45 links held out, 45 of x's top 90 overall were among them (precision 50%)");
    }

    /** A ranker that saw the held-out links would never suggest them, and one that was told them would find all. */
    @Test
    void onARandomGraphTheyAreFoundByChanceAlone() {
        Fit fit = new Training(Named.of(TestGraphs.random(200, 3_000, 0)), ResourceAllocation.defaults(), Job.SERIAL)
                .toSuggest(Side.SOURCE);
        // Ten of some 170 non-neighbours.
        assertThat(fit.reliability(Side.SOURCE).heldOut().model().recall()).isBetween(0.02, 0.11);
    }
}
