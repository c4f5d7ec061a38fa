package dev.ritz.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TridiagonalsTest {
    /** Of order 0 to 13. Every third has whole numbers, and so zeros beside the diagonal and repeated eigenvalues. */
    private static Tridiagonal problem(int index, double scale) {
        SplittableRandom random = new SplittableRandom(index);
        int order = random.nextInt(14);
        double[] entries = random.doubles(2L * order, -2, 2)
                .map(entry -> scale * (index % 3 == 0 ? Math.rint(entry) : entry))
                .toArray();
        return Tridiagonal.of(
                Arrays.copyOf(entries, order), Arrays.copyOfRange(entries, order, Math.max(order, 2 * order - 1)));
    }

    private static List<Tridiagonal> solved(Kernels path, double scale) {
        List<Tridiagonal> problems =
                IntStream.range(0, 203).mapToObj(i -> problem(i, scale)).toList();
        path.diagonalise(problems);
        return problems;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-170, 1e170})
    void theEigenpairsAreOrthonormalAndGiveTheMatrixBack(double scale) {
        List<Tridiagonal> problems = solved(Kernels.vector(), scale);
        for (int index = 0; index < problems.size(); index++) {
            Tridiagonal given = problem(index, scale);
            Tridiagonal found = problems.get(index);
            int order = given.order();
            for (int i = 0; i < order; i++) {
                for (int j = i; j < order; j++) {
                    double overlap = 0;
                    double entry = 0;
                    for (int k = 0; k < order; k++) {
                        double product = found.vectors()[k * order + i] * found.vectors()[k * order + j];
                        overlap += product;
                        entry += product * found.diagonal()[k];
                    }
                    double expected = j == i ? given.diagonal()[i] : j == i + 1 ? given.offDiagonal()[i] : 0;
                    assertThat(overlap).isCloseTo(i == j ? 1 : 0, within(1e-13));
                    assertThat(entry).isCloseTo(expected, within(1e-13 * scale));
                }
            }
        }
    }

    @Test
    void theLanesFindTheValuesThatEjmlFinds() {
        List<Tridiagonal> lanes = solved(Kernels.vector(), 1);
        List<Tridiagonal> plain = solved(Kernels.plain(), 1);
        for (int i = 0; i < lanes.size(); i++) {
            assertThat(Arrays.stream(lanes.get(i).diagonal()).sorted().toArray())
                    .containsExactly(
                            Arrays.stream(plain.get(i).diagonal()).sorted().toArray(), within(1e-13));
        }
    }

    @Test
    void aProblemHasTheSameBitsAloneAsAmongOthers() {
        List<Tridiagonal> together = solved(Kernels.vector(), 1);
        for (int i = 0; i < together.size(); i++) {
            Tridiagonal alone = problem(i, 1);
            Kernels.vector().diagonalise(List.of(alone));
            assertThat(alone.diagonal()).isEqualTo(together.get(i).diagonal());
            assertThat(alone.vectors()).isEqualTo(together.get(i).vectors());
        }
    }
}
