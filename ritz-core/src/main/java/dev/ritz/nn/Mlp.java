package dev.ritz.nn;

import static dev.ritz.nn.Activations.dropout;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Linear layers, with an activation and dropout between each two. */
public final class Mlp {
    private final List<Linear> layers;
    private final UnaryOperator<Tensor> activation;
    private final double dropout;

    /** Makes a layer between each two of {@code widths}, the first of which is the input's. */
    public Mlp(Parameters parameters, String name, UnaryOperator<Tensor> activation, double dropout, int... widths) {
        this.layers = IntStream.range(1, widths.length)
                .mapToObj(i -> new Linear(parameters, name + "." + i, widths[i - 1], widths[i]))
                .toList();
        this.activation = activation;
        this.dropout = dropout;
    }

    public Tensor apply(Tensor input) {
        Tensor x = layers.get(0).apply(input);
        for (Linear layer : layers.subList(1, layers.size())) {
            x = layer.apply(dropout(activation.apply(x), dropout));
        }
        return x;
    }
}
