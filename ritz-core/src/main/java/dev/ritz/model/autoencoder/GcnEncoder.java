package dev.ritz.model.autoencoder;

import static dev.ritz.nn.Activations.relu;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.selectColumns;
import static dev.ritz.nn.Shapes.sideBySide;

import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;

/** Z = Ã ReLU(Ã X W₀) W₁ (Kipf and Welling, 2016). */
final class GcnEncoder implements Encoder {
    /** How the name of W₀ ends. */
    static final String FIRST_LAYER = ".first";
    /** How the name of W₁ ends. */
    static final String SECOND_LAYER = ".second";

    /** Products are several times faster when their columns fill whole SIMD vectors, so W₁ is padded with zeros. */
    private static final int LANES = 16;

    private final Inputs inputs;
    private final Parameter first;
    private final Parameter second;
    private final Matrix padding;

    GcnEncoder(Parameters parameters, String name, Inputs inputs, int hidden, int width) {
        this.inputs = inputs;
        first = parameters.glorot(name + FIRST_LAYER, inputs.features().columns(), hidden);
        second = parameters.glorot(name + SECOND_LAYER, hidden, width);
        padding = new Matrix(hidden, Math.floorMod(-width, LANES));
    }

    @Override
    public Encoding encode(Tape tape) {
        Tensor hidden = relu(times(inputs.adjacency(), times(inputs.features(), tape.of(first))));
        Tensor padded = times(inputs.adjacency(), times(hidden, sideBySide(tape.of(second), tape.constant(padding))));
        return new Encoding(selectColumns(padded, 0, second.value().columns()), null);
    }
}
