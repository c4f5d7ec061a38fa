package dev.ritz.spectral;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.spectral.Constraints.Column;
import dev.ritz.support.BadInputException;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ProjectorTest {
    private static List<Projector> both(Constraints constraints) {
        return List.of(Projector.qr(constraints), Projector.lsqr(constraints));
    }

    @Property(seed = "1", tries = 200)
    void agreesWithTheSvdWhenColumnsAreDependent(
            @ForAll @IntRange(min = 2, max = 30) int size,
            @ForAll @IntRange(min = 1, max = 40) int count,
            @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Constraints constraints = Dense.withDependentColumns(Dense.randomConstraints(size, count, 4, random));
        double[] x = Dense.randomVector(size, random);
        double[] expected = Dense.times(Dense.projector(constraints), Dense.column(x)).data;

        assertThat(new QrProjector(constraints).rank()).isEqualTo(size - Dense.nullSpace(constraints).numCols);
        for (Projector projector : both(constraints)) {
            double[] projected = x.clone();
            projector.project(projected);
            assertThat(projected).containsExactly(expected, within(1e-9));
        }
    }

    @Test
    void theScaleOfAColumnDoesNotMatter() {
        Constraints constraints = Constraints.dense(3, new double[] {1e-200, 0, 0}, new double[] {0, 1e200, 1e200});
        for (Projector projector : both(constraints)) {
            double[] x = {5, 3, 1};
            projector.project(x);
            assertThat(x).containsExactly(new double[] {0, 1, -1}, within(1e-14));
        }
    }

    @Test
    void zeroColumnsAndZeroVectorsAreLeftAlone() {
        for (Projector projector : both(Constraints.dense(2, new double[2]))) {
            double[] x = {5, 3};
            projector.project(x);
            assertThat(x).containsExactly(5, 3);
        }
        for (Projector projector : both(Constraints.dense(2, new double[] {1, 1}))) {
            double[] x = {0, 0};
            projector.project(x);
            assertThat(x).containsExactly(new double[2], within(0.0));
        }
    }

    @Test
    void onlyManySparseColumnsGoToLsqr() {
        SplittableRandom random = new SplittableRandom(1);
        assertThat(Projector.of(Dense.randomConstraints(5000, 2, 5, random))).isInstanceOf(QrProjector.class);
        assertThat(Projector.of(Dense.randomConstraints(200, 50, 200, random))).isInstanceOf(QrProjector.class);
        assertThat(Projector.of(Dense.randomConstraints(5000, 100, 5, random))).isInstanceOf(LsqrProjector.class);
    }

    @Test
    void columnsThatDoNotFitAreRefused() {
        assertThatThrownBy(() -> Constraints.dense(3, new double[2]))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("2 entries, not 3");
        assertThatThrownBy(() -> Constraints.dense(1, new double[] {Double.NaN}))
                .hasMessageContaining("not a finite number");
        assertThatThrownBy(() -> new Constraints(3, List.of(Column.sparse(new int[] {3}, new double[] {1}))))
                .hasMessageContaining("row 3");
    }
}
