package dev.ritz.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class QuantilesTest {
    /** Few distinct values, so that knots repeat and values fall on them. */
    private static float draw(Random random) {
        return random.nextInt(4) == 0
                ? (float) (random.nextGaussian() * Math.exp(20 * random.nextGaussian()))
                : (random.nextInt(9) - 3) * 0.3f;
    }

    @Property(seed = "1")
    void theVectorKernelGivesTheBitsOfThePlainOne(@ForAll long seed) {
        Random random = new Random(seed);
        Matrix table = Matrix.of(
                20,
                Quantiles.FIRST_KNOT + Quantiles.KNOTS,
                (column, i) -> i < Quantiles.FIRST_KNOT ? 0.1 + random.nextDouble() : draw(random));
        for (int column = 0; column < table.rows(); column++) {
            Arrays.sort(
                    table.values(), column * table.columns() + Quantiles.FIRST_KNOT, (column + 1) * table.columns());
        }
        Quantiles columns = Quantiles.of(table);
        float[] values =
                Matrix.of(1, columns.width(), (row, column) -> draw(random)).values();
        float[][] plain = new float[2][values.length];
        float[][] vector = new float[2][values.length];
        Kernels.plain().scale(columns, values, plain[0], plain[1]);
        Kernels.vector().scale(columns, values, vector[0], vector[1]);

        assertThat(vector).isDeepEqualTo(plain);
    }
}
