package dev.ritz.evidence.typed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ritz.graph.Triples;
import dev.ritz.kernel.Exponentials;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.Table;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.testing.Knowledge;
import java.util.stream.IntStream;
import org.ejml.data.Complex_F64;
import org.junit.jupiter.api.Test;

class ComplexTest {
    private static final Triples TRIPLES =
            Knowledge.random(600, 1_500, false, 0).triples();

    private static final Table TABLE = ComplexTrainer.train(TRIPLES, 32, 15, 0, Job.SERIAL);

    /** Re(u r conj(v)), term by term. */
    private static double score(int u, int relation, int v) {
        Matrix nodes = TABLE.dense(ComplexTrainer.NODES);
        Matrix relations = TABLE.dense(ComplexTrainer.RELATIONS);
        return IntStream.range(0, 32)
                .mapToDouble(k -> new Complex_F64(nodes.get(u, k), nodes.get(u, 32 + k))
                        .times(new Complex_F64(relations.get(relation, k), relations.get(relation, 32 + k)))
                        .times(new Complex_F64(nodes.get(v, k), -nodes.get(v, 32 + k)))
                        .real)
                .sum();
    }

    @Test
    void scoresAreThoseOfTheFormulaFromBothEnds() {
        ComplexScores scores = new ComplexScores(new ComplexScores.Embeddings(TRIPLES, TABLE, Job.SERIAL));
        scores.ask(3, 2);
        for (int answer = 0; answer < 20; answer++) {
            assertThat((double) scores.score(answer)).isCloseTo(score(3, 2, answer), within(1e-4));
            assertThat((double) scores.reverse(answer)).isCloseTo(score(answer, 3, 3), within(1e-4));
        }
    }

    @Test
    void itLearnsItsLinksAndTheirDirectionAtAnyNumberOfThreads() {
        long learned = IntStream.range(0, TRIPLES.size())
                .filter(i -> score(TRIPLES.head(i), 2 * TRIPLES.type(i), TRIPLES.tail(i))
                        > 2 + score(TRIPLES.tail(i), 2 * TRIPLES.type(i), TRIPLES.head(i)))
                .count();
        assertThat(learned).isGreaterThan(TRIPLES.size() * 95L / 100);
        assertThat(ComplexTrainer.train(TRIPLES, 32, 15, 0, new Job(3, Progress.SILENT)))
                .isEqualTo(TABLE);
    }

    @Test
    void theQuickExponentialIsNearTheTrueOne() {
        float[] values = {-9, -1, 2, 3.5f, 12};
        float[] found = values.clone();
        Exponentials.ofDifferences(found, 2);
        for (int i = 0; i < values.length; i++) {
            assertThat((double) found[i]).isCloseTo(Math.exp(values[i] - 2), withinPercentage(0.3));
        }
    }
}
