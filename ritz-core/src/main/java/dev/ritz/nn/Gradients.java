package dev.ritz.nn;

import dev.ritz.kernel.Matrix;
import java.util.Arrays;
import java.util.List;

/** A matrix of sums for each parameter, zero at first. */
public final class Gradients {
    private final List<Matrix> sums;

    public Gradients(Parameters parameters) {
        sums = parameters.all().stream()
                .map(parameter ->
                        new Matrix(parameter.value().rows(), parameter.value().columns()))
                .toList();
    }

    public void clear() {
        sums.forEach(sum -> Arrays.fill(sum.values(), 0));
    }

    public Matrix of(Parameter parameter) {
        return sums.get(parameter.index());
    }
}
