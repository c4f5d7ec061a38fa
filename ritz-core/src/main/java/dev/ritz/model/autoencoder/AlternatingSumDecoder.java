package dev.ritz.model.autoencoder;

import static dev.ritz.nn.Algebra.minus;
import static dev.ritz.nn.Algebra.multiply;
import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.scale;
import static dev.ritz.nn.Algebra.scaleRows;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.selectColumns;
import static dev.ritz.nn.Shapes.sideBySide;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.nn.Parameter;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The m-GAE decoder (Lee, Zhang and Kondor, 2024): the symmetric part of Σₙ (-1)ⁿ C₄ₙ Zₙ C₄ₙ₊₁ C₄ₙ₊₂ Zₙᵀ C₄ₙ₊₃, for
 * [Z₀ | Z₁ | ..]. Every C is diagonal, and the outer two have an entry for each node. Without those, two terms give
 * the difference Z₀ C₀ Z₀ᵀ - Z₁ C₁ Z₁ᵀ.
 */
final class AlternatingSumDecoder implements Decoder {
    /** How the names of the outer diagonals begin. */
    static final String OUTER = "outer.";

    /** Outer diagonals that started equal would get equal gradients, and never part. */
    private static final double START_SPREAD = 0.1;

    private final int terms;
    private final int width;
    private final Matrix signs;
    private final Parameter innerLeft;
    private final Parameter innerRight;
    private final @Nullable NodeScales outer;

    /** The outer diagonals as their offsets from 1, which leaves a node that was not seen in training unscaled. */
    private record NodeScales(SparseMatrix identity, Parameter left, Parameter right) {}

    /** {@code identity} is that of {@link Inputs}, or null for no outer diagonals. */
    AlternatingSumDecoder(Parameters parameters, int terms, int width, @Nullable SparseMatrix identity) {
        this.terms = terms;
        this.width = width;
        signs = Matrix.of(1, terms * width, (row, column) -> column / width % 2 == 0 ? 1 : -1);
        innerLeft = parameters.filled("inner.left", 1, terms * width, 1);
        innerRight = parameters.filled("inner.right", 1, terms * width, 1);
        outer = identity == null
                ? null
                : new NodeScales(
                        identity,
                        parameters.uniform(OUTER + "left", identity.columns(), terms, START_SPREAD),
                        parameters.uniform(OUTER + "right", identity.columns(), terms, START_SPREAD));
    }

    @Override
    public RealForm decode(Tensor latent) {
        Tape tape = latent.tape();
        Tensor inner = multiply(multiply(tape.of(innerLeft), tape.of(innerRight)), tape.constant(signs));
        if (outer == null) {
            return new RealForm(latent, inner);
        }
        Tensor p = scaled(latent, times(outer.identity(), tape.of(outer.left())));
        Tensor q = scaled(latent, times(outer.identity(), tape.of(outer.right())));
        // (P C Qᵀ + Q C Pᵀ) / 2 = S C Sᵀ - D C Dᵀ, with S = (P + Q) / 2 and D = (P - Q) / 2.
        return new RealForm(scale(sideBySide(plus(p, q), minus(p, q)), 0.5f), sideBySide(inner, scale(inner, -1)));
    }

    /** Each Zₙ with its rows multiplied by 1 + column n of the offsets. */
    private Tensor scaled(Tensor latent, Tensor offsets) {
        Tensor[] changes = IntStream.range(0, terms)
                .mapToObj(n ->
                        scaleRows(selectColumns(latent, n * width, (n + 1) * width), selectColumns(offsets, n, n + 1)))
                .toArray(Tensor[]::new);
        return plus(latent, sideBySide(changes));
    }
}
