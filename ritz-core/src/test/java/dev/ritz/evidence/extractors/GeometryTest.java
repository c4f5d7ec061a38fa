package dev.ritz.evidence.extractors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.NearestPartners;
import dev.ritz.features.Coordinates;
import dev.ritz.graph.Graph;
import dev.ritz.support.Job;
import dev.ritz.testing.Described;
import java.util.List;
import org.junit.jupiter.api.Test;

class GeometryTest {
    /** A road 0-1 along the x axis, which turns at 1 up to 4 and goes on to 3. Node 2 lies ahead of it, and 5 has no place. */
    private static final double[][] POINTS = {{-2, 0}, {0, 0}, {2, 1}, {4, 0}, {0, 3}, {}};

    private static final Graph ROADS = Graph.of(6, 0, 1, 1, 4, 3, 4);

    private static Geometry geometry() {
        Coordinates places = Described.coordinates(Described.places(List.of("x", "y"), POINTS));
        NearestPartners near = new NearestPartners(places, ROADS.nodes(), node -> true);
        return new Geometry(places, ROADS, NearestRows.of(6, Job.SERIAL, node -> {
            BestNodes best = new BestNodes(4, other -> other != node);
            near.search(node, best);
            return best;
        }));
    }

    @Test
    void aPossibleRoadHasTheMeasuresOfItsDrawing() {
        Geometry at = geometry();
        assertThat(new double[] {
                    at.nearer(1, 3), at.nearerUnlinked(1, 3), at.between(1, 3), at.bypass(1, 3), at.leastCosine(1, 3),
                    at.greatestCosine(1, 3), at.pull(1, 3), at.imbalance(1), at.stretch(1, 3), at.neighbourGap(1, 3),
                    at.spacing(1), at.waysFrom(0).get(3), at.leastCosine(3, 1)
                })
                .containsExactly(
                        new double[] {3, 1, 1, -0.6, -1, 0, -1, Math.sqrt(2), 4 / 6.5, 5 / 9.0, 4, 10, 0.8},
                        within(1e-6));
        assertThat(at.waysFrom(0).get(2)).isInfinite();
    }

    @Test
    void whatCannotBeKnownIsNaN() {
        Geometry at = geometry();
        assertThat(List.of(
                        at.nearer(1, 5),
                        at.between(5, 1),
                        at.bypass(1, 5),
                        at.leastCosine(2, 1),
                        at.stretch(2, 1),
                        at.spacing(5)))
                .allMatch(value -> value.isNaN());
    }
}
