package dev.ritz.nn;

import static dev.ritz.nn.Algebra.affine;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.rowDots;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.reshape;

import dev.ritz.kernel.SparseMatrix;

/** X W + b. Both start uniform in ±1/√inputs, as in PyTorch, whose defaults the papers rely on. */
public final class Linear {
    private final Parameter weight;
    private final Parameter bias;

    public Linear(Parameters parameters, String name, int inputs, int outputs) {
        double bound = 1 / Math.sqrt(Math.max(1, inputs));
        weight = parameters.uniform(name + ".weight", inputs, outputs, bound);
        bias = parameters.uniform(name + ".bias", 1, outputs, bound);
    }

    public Tensor apply(Tensor x) {
        Tensor w = x.tape().of(weight);
        Tensor b = x.tape().of(bias);
        // One output column fills no vector, but as inner products it does.
        return w.columns() == 1 ? plus(rowDots(x, reshape(w, 1, w.rows())), b) : affine(x, w, b);
    }

    public Tensor apply(Tape tape, SparseMatrix x) {
        return plus(times(x, tape.of(weight)), tape.of(bias));
    }
}
