package dev.ritz.model.gnn;

import static dev.ritz.nn.Activations.dropout;
import static dev.ritz.nn.Activations.relu;

import dev.ritz.nn.LayerNorm;
import dev.ritz.nn.Linear;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tensor;

/** Dropout(ReLU(LayerNorm(X W + b))). */
final class NormalisedLayer {
    private final Linear linear;
    private final LayerNorm norm;
    private final double dropout;

    NormalisedLayer(Parameters parameters, String name, int inputs, int outputs, double dropout) {
        linear = new Linear(parameters, name, inputs, outputs);
        norm = new LayerNorm(parameters, name + ".norm", outputs);
        this.dropout = dropout;
    }

    Tensor apply(Tensor x) {
        return dropout(relu(norm.apply(linear.apply(x))), dropout);
    }
}
