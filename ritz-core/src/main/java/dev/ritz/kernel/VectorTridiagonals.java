package dev.ritz.kernel;

import java.util.List;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * Tridiagonal eigenproblems side by side, one in each lane of a vector, by the QL algorithm with explicit Wilkinson
 * shifts (Bowdler, Martin, Reinsch and Wilkinson, 1968). Alone, each rotation would wait for the square root and the
 * division of the one before it.
 *
 * <p>A lane that has converged, or that is padding, turns by exactly no angle, so no problem's result depends on the
 * others or on the width of the vectors. Entry i of lane l is at {@code i * LANES + l}.
 */
final class VectorTridiagonals {
    private static final VectorSpecies<Double> DOUBLES = VectorKernels.FLOATS.withLanes(double.class);
    private static final int LANES = DOUBLES.length();

    /** Convergence is cubic, and takes about two. */
    private static final int MOST_SWEEPS = 60;

    /** An off-diagonal entry below this is round-off, since each matrix is scaled to a largest entry near 1. */
    private static final double NEGLIGIBLE = 0x1p-52;

    private final int order;
    private final double[] diagonal;
    private final double[] offDiagonal;
    private final double[] vectors;
    private final double[] scales = new double[LANES];
    private final double[] shifts = new double[LANES];
    /** 1 in the lanes that the present sweep changes, and else 0. */
    private final double[] active = new double[LANES];

    private final double[] cosines;
    private final double[] sines;

    private VectorTridiagonals(int order) {
        this.order = order;
        diagonal = new double[order * LANES];
        offDiagonal = new double[order * LANES];
        vectors = new double[order * order * LANES];
        cosines = new double[order * LANES];
        sines = new double[order * LANES];
    }

    /** See {@link Kernels#diagonalise}. */
    static void diagonalise(List<Tridiagonal> problems) {
        for (int from = 0; from < problems.size(); from += LANES) {
            List<Tridiagonal> group = problems.subList(from, Math.min(problems.size(), from + LANES));
            int order = 0;
            for (Tridiagonal problem : group) {
                order = Math.max(order, problem.order());
            }
            VectorTridiagonals lanes = new VectorTridiagonals(order);
            for (int lane = 0; lane < group.size(); lane++) {
                lanes.read(group.get(lane), lane);
            }
            lanes.solve();
            for (int lane = 0; lane < group.size(); lane++) {
                lanes.write(group.get(lane), lane);
            }
        }
    }

    private void read(Tridiagonal problem, int lane) {
        int size = problem.order();
        double largest = Double.MIN_NORMAL;
        for (int i = 0; i < size; i++) {
            largest = Math.max(largest, Math.abs(problem.diagonal()[i]));
            largest = Math.max(largest, i == 0 ? 0 : Math.abs(problem.offDiagonal()[i - 1]));
        }
        // A power of two, which costs no precision.
        scales[lane] = Math.scalb(1.0, Math.getExponent(largest));
        for (int i = 0; i < size; i++) {
            diagonal[i * LANES + lane] = problem.diagonal()[i] / scales[lane];
            offDiagonal[i * LANES + lane] = i + 1 == size ? 0 : problem.offDiagonal()[i] / scales[lane];
            for (int k = 0; k < size; k++) {
                vectors[(i * order + k) * LANES + lane] = problem.vectors()[i * size + k];
            }
        }
    }

    /** Adding zero makes a negative zero positive, whether or not an idle turn has done so. */
    private void write(Tridiagonal problem, int lane) {
        int size = problem.order();
        for (int i = 0; i < size; i++) {
            problem.diagonal()[i] = diagonal[i * LANES + lane] * scales[lane] + 0.0;
            for (int k = 0; k < size; k++) {
                problem.vectors()[i * size + k] = vectors[(i * order + k) * LANES + lane] + 0.0;
            }
        }
    }

    private void solve() {
        for (int top = 0; top < order - 1; top++) {
            for (int sweeps = 0; chooseShifts(top); sweeps++) {
                if (sweeps == MOST_SWEEPS) {
                    throw new ArithmeticException("The QL algorithm did not converge on a matrix of order " + order);
                }
                sweep(top);
                for (int row = order - 2; row >= top; row--) {
                    rotate(row);
                }
            }
        }
    }

    /** Each shift is the eigenvalue of the top 2 x 2 block that is nearer its corner. False if every corner is one. */
    private boolean chooseShifts(int top) {
        boolean any = false;
        for (int lane = 0, at = top * LANES; lane < LANES; lane++, at++) {
            double beside = offDiagonal[at];
            double half = (diagonal[at + LANES] - diagonal[at]) / 2;
            double root = Math.copySign(Math.sqrt(half * half + beside * beside), half);
            boolean unfinished = Math.abs(beside) > NEGLIGIBLE;
            shifts[lane] = unfinished ? diagonal[at] - beside * beside / (half + root) : 0;
            active[lane] = unfinished ? 1 : 0;
            any |= unfinished;
        }
        return any;
    }

    /** T - σI = Q L, then T = L Q + σI, from the last row up to the top one. It leaves the angles of Q. */
    private void sweep(int top) {
        DoubleVector shift = load(shifts, 0);
        DoubleVector cosine = DoubleVector.broadcast(DOUBLES, 1.0);
        DoubleVector sine = DoubleVector.zero(DOUBLES);
        DoubleVector pivot = load(diagonal, (order - 1) * LANES).sub(shift);
        for (int at = (order - 2) * LANES; at >= top * LANES; at -= LANES) {
            DoubleVector beside = load(offDiagonal, at).mul(load(active, 0));
            DoubleVector entry = load(diagonal, at).sub(shift);
            VectorMask<Double> split = beside.abs().lt(NEGLIGIBLE);
            DoubleVector length = pivot.mul(pivot).add(beside.mul(beside)).sqrt();
            storeOffDiagonal(sine.mul(length.blend(pivot, split)), at + LANES);

            DoubleVector turnedBeside = cosine.mul(beside);
            DoubleVector turnedPivot = cosine.mul(pivot);
            cosine = pivot.div(length).blend(1.0, split);
            sine = beside.div(length).blend(0.0, split);
            cosine.intoArray(cosines, at);
            sine.intoArray(sines, at);

            pivot = cosine.mul(entry).sub(sine.mul(turnedBeside));
            DoubleVector gain = sine.mul(cosine.mul(turnedBeside).add(sine.mul(entry)));
            turnedPivot.add(gain).add(shift).intoArray(diagonal, at + LANES);
        }
        storeOffDiagonal(sine.mul(pivot), top * LANES);
        cosine.mul(pivot).add(shift).intoArray(diagonal, top * LANES);
    }

    /** In an idle lane the value is zero, and the old entry stays. */
    private void storeOffDiagonal(DoubleVector value, int at) {
        DoubleVector old = load(offDiagonal, at);
        old.sub(old.mul(load(active, 0))).add(value).intoArray(offDiagonal, at);
    }

    private void rotate(int row) {
        DoubleVector cosine = load(cosines, row * LANES);
        DoubleVector sine = load(sines, row * LANES);
        int width = order * LANES;
        for (int at = row * width; at < (row + 1) * width; at += LANES) {
            DoubleVector upper = load(vectors, at);
            DoubleVector lower = load(vectors, at + width);
            cosine.mul(upper).sub(sine.mul(lower)).intoArray(vectors, at);
            sine.mul(upper).add(cosine.mul(lower)).intoArray(vectors, at + width);
        }
    }

    private static DoubleVector load(double[] values, int at) {
        return DoubleVector.fromArray(DOUBLES, values, at);
    }
}
