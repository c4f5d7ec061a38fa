package dev.ritz.spectral;

import dev.ritz.kernel.Kernels;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.Tridiagonal;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The Lanczos process with linear constraints (Golub, Zhang and Zha, 2000): an orthonormal basis Q of the Krylov space
 * of P L P from a projected start vector, and the tridiagonal T = Qᵀ L Q.
 *
 * <pre>{@code
 * RitzPairs pairs = Lanczos.run(laplacian, Projector.of(constraints), start, 10).ritzPairs();
 * }</pre>
 */
public final class Lanczos {
    /**
     * A new direction shorter than this share of the longest L q is round-off. Every step multiplies the round-off of
     * those before it by about ‖L‖/β, so the threshold stands far above the unit round-off.
     */
    private static final double BREAKDOWN = 1e-6;

    /** A start vector that keeps less than this share of its length when projected lay in the span of C. */
    private static final double VANISHED = 1e-9;

    private final int size;
    private final double[][] basis;
    private final double[] alpha;
    private final double[] beta;
    private int steps;

    private Lanczos(int size, int maxSteps) {
        this.size = size;
        basis = new double[maxSteps][];
        alpha = new double[maxSteps];
        beta = new double[maxSteps];
    }

    /** Takes {@code maxSteps} steps, or fewer if the Krylov space ends. The start vector is left as it is. */
    public static Lanczos run(SymmetricOperator operator, Projector projector, double[] start, int maxSteps) {
        if (start.length != operator.size() || maxSteps < 1) {
            throw new IllegalArgumentException(
                    maxSteps + " steps from " + start.length + " entries on " + operator.size() + " rows");
        }
        Lanczos lanczos = new Lanczos(start.length, maxSteps);
        double[] first = start.clone();
        projector.project(first);
        projector.project(first);
        if (Vectors.normalise(first) > VANISHED * Vectors.norm(start)) {
            lanczos.iterate(operator, projector, first);
        }
        return lanczos;
    }

    private void iterate(SymmetricOperator operator, Projector projector, double[] first) {
        double[] q = first;
        double scale = 0;
        while (true) {
            double[] next = new double[size];
            operator.apply(q, next);
            // Judged only now, with this product in the scale: if the start is in the kernel of L, the first product
            // is itself round-off and says nothing of the size of L.
            scale = Math.max(scale, Vectors.norm(next));
            if (steps > 0 && beta[steps - 1] <= BREAKDOWN * scale) {
                return;
            }
            basis[steps] = q;
            alpha[steps++] = Vectors.dot(q, next);
            if (steps == Math.min(basis.length, size)) {
                return;
            }
            // Twice, since what one pass leaves of the forbidden and the earlier directions grows when it is rescaled.
            // In exact arithmetic only the last two directions are there, so the first pass takes no others.
            projector.project(next);
            Kernels.ACTIVE.orthogonalise(next, basis, Math.max(0, steps - 2), steps);
            projector.project(next);
            Vectors.orthogonalise(next, basis, steps);
            beta[steps - 1] = Vectors.normalise(next);
            q = next;
        }
    }

    /** The number of steps taken: the columns of Q and the order of T. */
    public int steps() {
        return steps;
    }

    /** The columns of Q. They are not copied. */
    public double[][] basis() {
        return Arrays.copyOf(basis, steps);
    }

    /** The diagonal of T. */
    public double[] diagonal() {
        return Arrays.copyOf(alpha, steps);
    }

    /** The entries beside the diagonal of T. */
    double[] offDiagonal() {
        return Arrays.copyOf(beta, Math.max(0, steps - 1));
    }

    /** The eigenvalues of T in ascending order, without padding. */
    public double[] ritzValues() {
        Tridiagonal problem = new Tridiagonal(diagonal(), offDiagonal(), new double[0]);
        problem.diagonalise();
        Arrays.sort(problem.diagonal());
        return problem.diagonal();
    }

    /** R and V = Q B, for T = B R Bᵀ, padded with zeros to the number of steps asked for. */
    public RitzPairs ritzPairs() {
        Rotation rotation = rotations(List.of(this)).get(0);
        double[][] vectors = new double[basis.length][size];
        for (int i = 0; i < steps; i++) {
            for (int j = 0; j < steps; j++) {
                Vectors.addScaled(rotation.entries[i * steps + j], basis[j], vectors[i]);
            }
        }
        return new RitzPairs(steps, rotation.values, vectors);
    }

    /** The same pairs of several runs, as a network reads them, in a fraction of the time and memory. */
    public static List<RoundedPairs> roundedPairs(List<Lanczos> runs) {
        List<Rotation> rotations = rotations(runs);
        List<RoundedPairs> pairs = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            pairs.add(runs.get(i).rounded(rotations.get(i)));
        }
        return pairs;
    }

    private RoundedPairs rounded(Rotation rotation) {
        Matrix columns = new Matrix(steps, size);
        for (int j = 0; j < steps; j++) {
            round(basis[j], columns.values(), j * size);
        }
        Matrix turn = new Matrix(steps, steps);
        round(rotation.entries, turn.values(), 0);
        return new RoundedPairs(rotation.values, turn.times(columns, Job.SERIAL));
    }

    private static void round(double[] from, float[] to, int at) {
        for (int i = 0; i < from.length; i++) {
            to[at + i] = (float) from[i];
        }
    }

    private static List<Rotation> rotations(List<Lanczos> runs) {
        List<Tridiagonal> problems = new ArrayList<>();
        for (Lanczos run : runs) {
            problems.add(Tridiagonal.of(run.diagonal(), run.offDiagonal()));
        }
        Kernels.ACTIVE.diagonalise(problems);
        List<Rotation> rotations = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            rotations.add(runs.get(i).rotation(new SmallEigenproblem(problems.get(i))));
        }
        return rotations;
    }

    private Rotation rotation(SmallEigenproblem small) {
        Rotation rotation = new Rotation(new double[basis.length], new double[steps * steps]);
        for (int i = 0; i < steps; i++) {
            rotation.values[i] = small.value(i);
            // The first entry is the product with the start vector, which does not depend on the order of the rows.
            double sign = small.entry(i, 0) < 0 ? -1 : 1;
            for (int j = 0; j < steps; j++) {
                rotation.entries[i * steps + j] = sign * small.entry(i, j);
            }
        }
        return rotation;
    }

    /** R, padded, and Bᵀ by rows. */
    private record Rotation(double[] values, double[] entries) {}

    /**
     * Ritz pairs whose vectors are in single precision.
     *
     * @param values ascending, then padded with zeros
     * @param vectors Vᵀ: a row for each step that was taken
     */
    public record RoundedPairs(double[] values, Matrix vectors) {}
}
