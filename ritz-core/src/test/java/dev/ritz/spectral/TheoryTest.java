package dev.ritz.spectral;

import static dev.ritz.spectral.Dense.plus;
import static dev.ritz.spectral.Dense.times;
import static dev.ritz.spectral.Dense.transpose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ritz.spectral.Dense.Pair;
import dev.ritz.testing.TestGraphs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;

/** What the LLwLC paper states of the Lanczos process, under its own numbering. docs/research/eigensolver.md has the forms. */
class TheoryTest {
    private static final int SIZE = 50;
    private static final int STEPS = 10;
    private static final double ROUND_OFF = 1e-13;

    /** A graph's Laplacian, twelve sparse constraints and a start vector. */
    private record Problem(DMatrixRMaj laplacian, Constraints constraints, DMatrixRMaj start) {
        static Problem of(long seed) {
            SplittableRandom random = new SplittableRandom(seed);
            return new Problem(
                    Dense.laplacian(TestGraphs.random(SIZE, 3 * SIZE, seed)),
                    Dense.randomConstraints(SIZE, 12, 8, random),
                    Dense.column(Dense.randomVector(SIZE, random)));
        }

        Lanczos run(Projector projector, int steps) {
            return Lanczos.run(Dense.operator(laplacian), projector, start.data, steps);
        }

        /** With a projector whose least-squares problems are solved only to this accuracy. */
        Lanczos runInexactly(double accuracy, int steps) {
            return run(new LsqrProjector(constraints, accuracy), steps);
        }

        double violation(Lanczos lanczos) {
            return Arrays.stream(lanczos.basis())
                    .mapToDouble(constraints::violation)
                    .max()
                    .orElseThrow();
        }
    }

    /** The spectra of the exact T and of the T + E that an inexact projector gives. */
    private record Perturbation(List<Pair> exact, List<Pair> perturbed, DMatrixRMaj error) {
        static Perturbation of(long seed) {
            Problem problem = Problem.of(seed);
            DMatrixRMaj exact = Dense.tridiagonal(problem.run(Projector.qr(problem.constraints), STEPS));
            DMatrixRMaj perturbed = Dense.tridiagonal(problem.runInexactly(1e-4, STEPS));
            DMatrixRMaj error = plus(perturbed, -1, exact);
            assertThat(norm(error))
                    .as("the projector is inexact enough to matter")
                    .isBetween(1e-7, 0.1);
            return new Perturbation(Dense.spectrum(exact), Dense.spectrum(perturbed), error);
        }

        double shift() {
            return perturbed.get(0).value() - exact.get(0).value();
        }

        /** xᵀ E x. */
        double form(DMatrixRMaj x) {
            return Dense.restrict(error, x).get(0);
        }
    }

    private static double norm(DMatrixRMaj matrix) {
        return NormOps_DDRM.normP2(matrix);
    }

    @Property(seed = "1", tries = 20)
    void propositionEveryLanczosVectorSatisfiesTheConstraints(@ForAll long seed) {
        Problem problem = Problem.of(seed);

        assertThat(problem.violation(problem.run(Projector.qr(problem.constraints), 35)))
                .isLessThan(ROUND_OFF);
        assertThat(problem.violation(problem.run(Projector.lsqr(problem.constraints), 35)))
                .isLessThan(ROUND_OFF);

        Projector.qr(problem.constraints).project(problem.start.data);
        assertThat(problem.violation(problem.run(x -> {}, 2)))
                .as("projecting the start alone is not enough")
                .isGreaterThan(1e-3);
    }

    @Property(seed = "1", tries = 20)
    void theorem3GivesTheShiftOfTheSmallestRitzValueToFirstOrder(@ForAll long seed) {
        Perturbation change = Perturbation.of(seed);
        double[] u = change.exact.get(0).vector().data;
        double predicted = 0;
        for (int i = 0; i < STEPS; i++) {
            predicted += change.error.get(i, i) * u[i] * u[i];
            predicted += i + 1 < STEPS ? 2 * change.error.get(i, i + 1) * u[i] * u[i + 1] : 0;
        }
        double gap = change.exact.get(1).value() - change.exact.get(0).value();

        double secondOrder = 2 * Math.pow(norm(change.error), 2) / gap;
        assertThat(change.shift()).isCloseTo(predicted, within(secondOrder + ROUND_OFF));
        assertThat(secondOrder).isLessThan(norm(change.error) / 10);
    }

    @Property(seed = "1", tries = 20)
    void theorem5BracketsTheShiftAndTheTurnOfTheVector(@ForAll long seed) {
        Perturbation change = Perturbation.of(seed);
        DMatrixRMaj u = change.exact.get(0).vector();
        DMatrixRMaj turned = change.perturbed.get(0).vector();
        assertThat(change.shift()).isBetween(change.form(turned) - ROUND_OFF, change.form(u) + ROUND_OFF);

        double cosine = CommonOps_DDRM.dot(u, turned);
        double beta = norm(plus(turned, -cosine, u));
        assertThat(norm(plus(turned, -Math.signum(cosine), u)))
                .isBetween(beta - ROUND_OFF, beta * (1 + beta * beta / (1 + Math.sqrt(2))) + ROUND_OFF);
        assertBrackets(beta, change, change.perturbed.get(0), change.exact);
        assertBrackets(beta, change, change.exact.get(0), change.perturbed);
    }

    /** (‖E x‖ - |shift|) / d_max ≤ β ≤ ‖E x‖ / d_min, with d the distances to the rest of the other spectrum. */
    private static void assertBrackets(double beta, Perturbation change, Pair pair, List<Pair> other) {
        DoubleSummaryStatistics distances = other.stream()
                .skip(1)
                .mapToDouble(rest -> Math.abs(rest.value() - pair.value()))
                .summaryStatistics();
        double push = norm(times(change.error, pair.vector()));
        assertThat(beta).isBetween((push - Math.abs(change.shift())) / distances.getMax(), push / distances.getMin());
    }

    @Property(seed = "1", tries = 20)
    void greenbaumsRelationHoldsToTheAccuracyOfTheProjector(
            @ForAll long seed, @ForAll @IntRange(min = 3, max = 6) int digits) {
        Problem problem = Problem.of(seed);
        double accuracy = Math.pow(10, -digits);
        Lanczos shorter = problem.runInexactly(accuracy, 30);
        Lanczos longer = problem.runInexactly(accuracy, 31);
        DMatrixRMaj q = Dense.columns(shorter.basis());
        DMatrixRMaj t = Dense.tridiagonal(shorter);
        DMatrixRMaj restricted = Dense.restrict(problem.laplacian, Dense.projector(problem.constraints));
        DMatrixRMaj lastRow = new DMatrixRMaj(1, 30);
        lastRow.set(29, longer.offDiagonal()[29]);

        // F = P L P Q - Q T - β q eᵀ
        DMatrixRMaj f =
                plus(plus(times(restricted, q), -1, times(q, t)), -1, times(Dense.column(longer.basis()[30]), lastRow));

        assertThat(norm(f) / norm(problem.laplacian)).isBetween(accuracy / 100, accuracy * 100);
        List<Pair> spectrum = Dense.spectrum(restricted);
        for (Pair ritz : Dense.spectrum(t)) {
            double reach = norm(f) + norm(times(lastRow, ritz.vector()));
            assertThat(spectrum).anyMatch(pair -> Math.abs(pair.value() - ritz.value()) <= reach);
        }
    }

    @Property(seed = "1", tries = 40)
    void theorem4BoundsWhatTheBasisLeavesOut(@ForAll long seed, @ForAll @IntRange(min = 5, max = 12) int steps) {
        SplittableRandom random = new SplittableRandom(seed);
        // Falling values, so that the bound says something.
        double[] values = new double[SIZE];
        Arrays.setAll(values, i -> Math.pow(0.8, i + random.nextDouble(0.5)));
        DMatrixRMaj matrix = RandomMatrices_DDRM.symmetricWithEigenvalues(SIZE, new Random(seed), values);
        double[] start = Dense.randomVector(SIZE, random);
        Vectors.normalise(start);
        Lanczos lanczos = Lanczos.run(Dense.operator(matrix), x -> {}, start, steps);
        DMatrixRMaj q = Dense.columns(lanczos.basis());
        List<Pair> descending = new ArrayList<>(Dense.spectrum(matrix));
        Collections.reverse(descending);

        double leftOut = squaredNorm(plus(matrix, -1, times(matrix, times(q, transpose(q)))));

        double tightest = Double.POSITIVE_INFINITY;
        for (int j = 1; j < steps; j++) {
            tightest = Math.min(tightest, bound(descending, start, steps, j));
        }
        assertThat(leftOut).isLessThanOrEqualTo(tightest);
        if (steps >= 10) {
            assertThat(tightest).isLessThan(0.7 * squaredNorm(matrix));
        }

        double nextBeta =
                Lanczos.run(Dense.operator(matrix), x -> {}, start, steps + 1).offDiagonal()[steps - 1];
        assertThat(squaredNorm(plus(matrix, -1, Dense.restrict(Dense.tridiagonal(lanczos), transpose(q)))))
                .as("the paper's left side is larger by β²")
                .isCloseTo(leftOut + nextBeta * nextBeta, within(ROUND_OFF));
    }

    /** Σ_{i≤j} λᵢ² tᵢ² + Σ_{i>j} λᵢ², where i counts from 1. */
    private static double bound(List<Pair> descending, double[] start, int steps, int j) {
        double[] lambda = descending.stream().mapToDouble(Pair::value).toArray();
        double last = lambda[lambda.length - 1];
        double sum = Arrays.stream(lambda, j, lambda.length)
                .map(value -> value * value)
                .sum();
        for (int i = 0; i < j; i++) {
            double t = Math.tan(
                    Math.acos(Math.abs(Vectors.dot(start, descending.get(i).vector().data))));
            for (int k = 0; k < i; k++) {
                t *= (lambda[k] - last) / (lambda[k] - lambda[i]);
            }
            double x = 1 + 2 * (lambda[i] - lambda[i + 1]) / (lambda[i + 1] - last);
            double chebyshev = Math.cosh((steps - i - 1) * Math.log(x + Math.sqrt(x * x - 1)));
            sum += Math.pow(lambda[i] * t / chebyshev, 2);
        }
        return sum;
    }

    private static double squaredNorm(DMatrixRMaj matrix) {
        return Math.pow(NormOps_DDRM.normF(matrix), 2);
    }
}
