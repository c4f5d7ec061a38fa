package dev.ritz.signrank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.autoencoder.RealForm;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.support.Job;
import dev.ritz.testing.FiniteDifferences;
import dev.ritz.testing.TestGraphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FittingTest {
    @ParameterizedTest
    @ValueSource(ints = {5, 32, 37, 530})
    void theLossAndTheCountMatchTheirDefinitions(int nodes) {
        Graph graph = TestGraphs.random(nodes, nodes + 2, 1);
        Parameters parameters = Parameters.fresh(0);
        Parameter z = parameters.gaussian("z", nodes, 3, 1);
        Parameter c = parameters.gaussian("c", 1, 3, 1);
        double loss = 0;
        long doubtful = 0;
        for (int u = 0; u < nodes; u++) {
            for (int v = 0; v < u; v++) {
                double score = 0;
                for (int k = 0; k < 3; k++) {
                    score += z.value().get(u, k)
                            * c.value().get(0, k)
                            * z.value().get(v, k);
                }
                double margin = graph.hasLink(u, v) ? score : -score;
                loss += Math.pow(Math.max(0, (graph.hasLink(u, v) ? 1 : 0.25) - margin), 2);
                doubtful += margin <= 0.01 ? 1 : 0;
            }
        }
        Tape tape = Tape.forScoring(Job.SERIAL);
        RealForm form = new RealForm(tape.of(z), tape.of(c));
        SquaredHinge hinge = new SquaredHinge(graph, 0.25f);
        assertThat((double) hinge.of(form).values()[0]).isCloseTo(loss, withinPercentage(0.01));
        assertThat(hinge.doubtfulPairs(form)).isEqualTo(doubtful);
    }

    @Test
    void theLossHasTheRightGradient() {
        Parameters parameters = Parameters.fresh(0);
        Parameter z = parameters.gaussian("z", 37, 3, 0.7);
        Parameter c = parameters.gaussian("c", 1, 3, 1);
        SquaredHinge hinge = new SquaredHinge(TestGraphs.random(37, 90, 1), 1);
        FiniteDifferences.check(parameters, tape -> hinge.of(new RealForm(tape.of(z), tape.of(c))));
    }

    @Test
    void lbfgsFindsTheBottomOfRosenbrocksValley() {
        float[] point = {-1.2f, 1};
        Lbfgs lbfgs = new Lbfgs(
                (at, gradient) -> {
                    float across = at[1] - at[0] * at[0];
                    gradient[0] = -400 * at[0] * across - 2 * (1 - at[0]);
                    gradient[1] = 200 * across;
                    return 100 * across * across + (1 - at[0]) * (1 - at[0]);
                },
                point,
                new float[] {1, 2});
        int steps = 0;
        while (steps < 1000 && lbfgs.step()) {
            steps++;
        }
        assertThat(point).containsExactly(new float[] {1, 1}, within(1e-3f));
        assertThat(steps).isLessThan(1000);
    }

    @Test
    void aSizeThatFailedFromARandomStartIsTriedAgainFromAbove() {
        Embedding any = Stars.complex(1);
        Family family = new Family() {
            @Override
            public Fit fit(int size, int attempt, Fit larger) {
                return new Fit(any, size, size >= (larger == null ? 14 : 5) ? 0 : 1);
            }

            @Override
            public boolean startsFromLarger() {
                return true;
            }
        };
        assertThat(new SizeSearch(family, 1, steps -> {}).least(1, 8, 80).latentDimension())
                .isEqualTo(5);
    }

    @Test
    void projectingAwayAnEmptyAxisKeepsEveryLink() {
        double[][] vectors = {{1, 0, 0}, {0.3, 0.8, 0.4}, {3, 8, 4}, {0.1, -2, -1}, {-1, 0.2, 0.1}};
        Embedding flat = new Embedding(vectors, new double[] {1, -1, 2});
        PrincipalAxes.Projection projection =
                new PrincipalAxes(flat).projections(2).get(0);
        assertThat(projection.negatives()).isEqualTo(1);
        Embedding projected = Embedding.rounded(projection.vectors(), new Matrix(1, 2, new float[] {1, -1}));
        Embedding mapped = Embedding.rounded(
                Matrix.of(5, 3, (node, k) -> vectors[node][k]).times(projection.map(), Job.SERIAL),
                new Matrix(1, 2, new float[] {1, -1}));
        for (int u = 0; u < vectors.length; u++) {
            for (int v = 0; v < u; v++) {
                assertThat(projected.links(u, v)).isEqualTo(flat.links(u, v));
                assertThat(mapped.links(u, v)).isEqualTo(flat.links(u, v));
            }
        }
    }
}
