package dev.ritz.model.gnn;

import static dev.ritz.nn.Algebra.multiply;
import static dev.ritz.nn.Shapes.selectRows;

import dev.ritz.graph.Pairs;
import dev.ritz.nn.Activations;
import dev.ritz.nn.Mlp;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tensor;

/** The log-odds of a pair from the vectors of its ends: MLP(z_u ⊙ z_v). */
final class ProductDecoder {
    private static final double DROPOUT = 0.2;

    private final Mlp mlp;

    ProductDecoder(Parameters parameters, int width) {
        mlp = new Mlp(parameters, "decoder", Activations::relu, DROPOUT, width, width, 1);
    }

    /** z_u ⊙ z_v for each pair. */
    static Tensor products(Tensor z, Pairs pairs) {
        return multiply(selectRows(z, pairs.sources()), selectRows(z, pairs.targets()));
    }

    Tensor apply(Tensor z, Pairs pairs) {
        return mlp.apply(products(z, pairs));
    }
}
