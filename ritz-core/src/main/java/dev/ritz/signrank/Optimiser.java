package dev.ritz.signrank;

import dev.ritz.nn.Adam;
import dev.ritz.nn.Gradients;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Lowers a loss over the whole graph by changing parameters in place. */
@FunctionalInterface
interface Optimiser {
    /** Takes a step and returns the loss, or nothing if no step lowers it. */
    OptionalDouble step();

    /**
     * L-BFGS, for a loss without noise.
     *
     * @param stride how far each parameter should move, relative to the others, for a like change of the loss
     */
    static Optimiser quasiNewton(
            Parameters parameters, Function<Tape, Tensor> loss, ToDoubleFunction<Parameter> stride, Job job) {
        Gradients gradients = new Gradients(parameters);
        FloatBuffer point = FloatBuffer.allocate(parameters.all().stream()
                .mapToInt(parameter -> parameter.value().values().length)
                .sum());
        float[] preconditioner = new float[point.capacity()];
        for (Parameter parameter : parameters.all()) {
            int from = point.position();
            point.put(parameter.value().values());
            float length = (float) stride.applyAsDouble(parameter);
            Arrays.fill(preconditioner, from, point.position(), length * length);
        }
        Lbfgs.Objective objective = (at, gradient) -> {
            load(at, parameters);
            double value = differentiate(loss, Tape.forTraining(gradients, 0, job));
            FloatBuffer flat = FloatBuffer.wrap(gradient);
            for (Parameter parameter : parameters.all()) {
                flat.put(gradients.of(parameter).values());
            }
            gradients.clear();
            return value;
        };
        Lbfgs lbfgs = new Lbfgs(objective, point.array(), preconditioner);
        return () -> {
            if (lbfgs.step()) {
                return OptionalDouble.of(lbfgs.value());
            }
            load(point.array(), parameters);
            return OptionalDouble.empty();
        };
    }

    /** Adam, for a loss that is drawn at random, which a line search cannot follow. */
    static Optimiser stochastic(Parameters parameters, Function<Tape, Tensor> loss, double rate, long seed, Job job) {
        Gradients gradients = new Gradients(parameters);
        Adam adam = new Adam(parameters, 0);
        SplittableRandom noise = Hashing.random(seed, "noise");
        return () -> {
            double value = differentiate(loss, Tape.forTraining(gradients, noise.nextLong(), job));
            if (!Double.isFinite(value)) {
                return OptionalDouble.empty();
            }
            adam.step(gradients, rate);
            return OptionalDouble.of(value);
        };
    }

    private static double differentiate(Function<Tape, Tensor> loss, Tape tape) {
        Tensor value = loss.apply(tape);
        tape.backward(value, 1);
        return value.values()[0];
    }

    private static void load(float[] point, Parameters parameters) {
        FloatBuffer flat = FloatBuffer.wrap(point);
        parameters.all().forEach(parameter -> flat.get(parameter.value().values()));
    }
}
