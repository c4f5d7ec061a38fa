package dev.ritz.model.gnn;

import static dev.ritz.nn.Activations.dropout;
import static dev.ritz.nn.Activations.relu;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.times;

import dev.ritz.graph.Graph;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.NormalisedAdjacency;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.SparseDropout;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;

/** Two graph convolutions: Z = Ã ReLU(Ã X W₁ + b₁) W₂ + b₂. */
final class GcnEncoder {
    private static final double INPUT_DROPOUT = 0.8;
    private static final double DROPOUT = 0.2;

    private final SparseMatrix x;
    private final Parameter w1;
    private final Parameter b1;
    private final Parameter w2;
    private final Parameter b2;

    GcnEncoder(Parameters parameters, SparseMatrix x, int width) {
        this.x = x;
        w1 = parameters.glorot("convolution.1.weight", x.columns(), width);
        b1 = parameters.filled("convolution.1.bias", 1, width, 0);
        w2 = parameters.glorot("convolution.2.weight", width, width);
        b2 = parameters.filled("convolution.2.bias", 1, width, 0);
    }

    Tensor apply(Tape tape, Graph graph) {
        SparseMatrix a = NormalisedAdjacency.of(graph);
        SparseMatrix inputs = SparseDropout.apply(tape, x, INPUT_DROPOUT);
        Tensor h = dropout(relu(plus(times(a, times(inputs, tape.of(w1))), tape.of(b1))), DROPOUT);
        return plus(times(a, times(h, tape.of(w2))), tape.of(b2));
    }
}
