package dev.ritz.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Algebra;
import dev.ritz.nn.Gradients;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Checks the gradients of a forward pass against finite differences. */
public final class FiniteDifferences {
    /** Long steps beat single-precision noise and short ones avoid kinks; one of them must agree. */
    private static final float[] STEPS = {1e-2f, 2e-3f, 4e-4f, 1e-4f};

    private static final int STEEPEST_ENTRIES = 4;
    private static final int RANDOM_ENTRIES = 4;

    private FiniteDifferences() {}

    /** Checks the steepest and some random entries of every parameter. The pass may return a tensor of any shape. */
    public static void check(Parameters parameters, Function<Tape, Tensor> forward) {
        Gradients gradients = new Gradients(parameters);
        Tape tape = Tape.forTraining(gradients, 1, Job.SERIAL);
        Tensor output = forward.apply(tape);
        Matrix mixture = Matrix.of(output.rows(), output.columns(), (i, j) -> 0.5 + Hashing.uniform(Hashing.of(i, j)));
        tape.backward(Algebra.sum(Algebra.multiply(output, tape.constant(mixture))), 1);

        double steepest = 0;
        for (Parameter parameter : parameters.all()) {
            float[] slopes = gradients.of(parameter).values();
            int[] bySlope = Orders.descending(IntStream.range(0, slopes.length)
                    .mapToDouble(i -> Math.abs(slopes[i]))
                    .toArray());
            int[] shuffled = Orders.shuffled(slopes.length, Hashing.random(0, parameter.name()));
            double scale = Math.abs(slopes[bySlope[0]]);
            steepest = Math.max(steepest, scale);
            IntStream.concat(
                            Arrays.stream(bySlope).limit(STEEPEST_ENTRIES),
                            Arrays.stream(shuffled).limit(RANDOM_ENTRIES))
                    .forEach(entry -> {
                        double tolerance = 2e-4 + 0.01 * scale;
                        DoubleSupplier loss = () -> mixed(parameters, forward, mixture);
                        assertThat((double) slopes[entry])
                                .as("%s[%d]", parameter.name(), entry)
                                .isCloseTo(
                                        nearestSlope(loss, parameter.value().values(), entry, slopes[entry], tolerance),
                                        within(tolerance));
                    });
        }
        assertThat(steepest).as("the steepest slope").isGreaterThan(1e-2);
    }

    /** Among thousands of ReLUs a kink can lie within even the shortest step, so each side alone is tried too. */
    private static double nearestSlope(
            DoubleSupplier loss, float[] values, int entry, double claimed, double tolerance) {
        float original = values[entry];
        double here = loss.getAsDouble();
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < STEPS.length && Math.abs(nearest - claimed) > tolerance; i++) {
            values[entry] = original + STEPS[i];
            double above = (loss.getAsDouble() - here) / STEPS[i];
            values[entry] = original - STEPS[i];
            double below = (here - loss.getAsDouble()) / STEPS[i];
            values[entry] = original;
            nearest = DoubleStream.of(nearest, (above + below) / 2, above, below)
                    .boxed()
                    .min(Comparator.comparingDouble(measured -> Math.abs(measured - claimed)))
                    .orElseThrow();
        }
        return nearest;
    }

    private static double mixed(Parameters parameters, Function<Tape, Tensor> forward, Matrix mixture) {
        float[] output = forward.apply(Tape.forTraining(new Gradients(parameters), 1, Job.SERIAL))
                .values();
        return IntStream.range(0, output.length)
                .mapToDouble(i -> (double) output[i] * mixture.values()[i])
                .sum();
    }
}
