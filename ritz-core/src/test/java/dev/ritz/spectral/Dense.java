package dev.ritz.spectral;

import dev.ritz.graph.Graph;
import dev.ritz.spectral.Constraints.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** Seeded problems, and their answers by dense linear algebra that shares no code with the package. */
final class Dense {
    private Dense() {}

    static SymmetricOperator operator(DMatrixRMaj matrix) {
        return new SymmetricOperator() {
            @Override
            public int size() {
                return matrix.numRows;
            }

            @Override
            public void apply(double[] x, double[] product) {
                System.arraycopy(times(matrix, column(x)).data, 0, product, 0, x.length);
            }
        };
    }

    static DMatrixRMaj laplacian(Graph graph) {
        DMatrixRMaj matrix = new DMatrixRMaj(graph.nodeCount(), graph.nodeCount());
        for (int node = 0; node < graph.nodeCount(); node++) {
            matrix.set(node, node, graph.degree(node));
            for (int other : graph.neighbours().of(node)) {
                matrix.set(node, other, -1);
            }
        }
        return matrix;
    }

    static DMatrixRMaj randomSymmetric(int size, SplittableRandom random) {
        DMatrixRMaj half = DMatrixRMaj.wrap(size, size, randomVector(size * size, random));
        return plus(half, 1, transpose(half));
    }

    static double[] randomVector(int size, SplittableRandom random) {
        return random.doubles(size, -1, 1).toArray();
    }

    static Constraints randomConstraints(int size, int count, int entries, SplittableRandom random) {
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            columns.add(Column.sparse(random.ints(entries, 0, size).toArray(), randomVector(entries, random)));
        }
        return new Constraints(size, columns);
    }

    /** The same span, with a zero column, a multiple and a sum added. */
    static Constraints withDependentColumns(Constraints constraints) {
        double[] first = constraints.column(0);
        double[] last = constraints.column(constraints.count() - 1);
        List<Column> columns = new ArrayList<>(constraints.columns());
        columns.add(0, Column.dense(new double[first.length]));
        columns.add(Column.dense(Arrays.stream(first).map(value -> -3 * value).toArray()));
        columns.add(1, Column.dense(plus(column(first), 0.7, column(last)).data));
        return new Constraints(constraints.size(), columns);
    }

    /** Orthonormal columns that span the null space of Cᵀ, from the SVD. */
    static DMatrixRMaj nullSpace(Constraints constraints) {
        if (constraints.count() == 0) {
            return CommonOps_DDRM.identity(constraints.size());
        }
        var svd = DecompositionFactory_DDRM.svd(true, true, false);
        svd.decompose(new DMatrixRMaj(IntStream.range(0, constraints.count())
                .mapToObj(constraints::column)
                .toArray(double[][]::new)));
        return SingularOps_DDRM.nullSpace(svd, null, 1e-10);
    }

    static DMatrixRMaj projector(Constraints constraints) {
        DMatrixRMaj basis = nullSpace(constraints);
        return times(basis, transpose(basis));
    }

    /** The eigenvalues of Zᵀ L Z in ascending order, for Z a basis of the null space. */
    static double[] constrainedValues(DMatrixRMaj matrix, Constraints constraints) {
        return spectrum(restrict(matrix, nullSpace(constraints))).stream()
                .mapToDouble(Pair::value)
                .toArray();
    }

    static DMatrixRMaj restrict(DMatrixRMaj matrix, DMatrixRMaj basis) {
        return times(transpose(basis), times(matrix, basis));
    }

    record Pair(double value, DMatrixRMaj vector) {}

    /** In ascending order. */
    static List<Pair> spectrum(DMatrixRMaj symmetric) {
        var solver = DecompositionFactory_DDRM.eig(symmetric.numRows, true, true);
        solver.decompose(symmetric.copy());
        return IntStream.range(0, symmetric.numRows)
                .mapToObj(i -> new Pair(solver.getEigenvalue(i).real, solver.getEigenVector(i)))
                .sorted((a, b) -> Double.compare(a.value(), b.value()))
                .toList();
    }

    static DMatrixRMaj tridiagonal(Lanczos lanczos) {
        DMatrixRMaj matrix = CommonOps_DDRM.diag(lanczos.diagonal());
        double[] beside = lanczos.offDiagonal();
        for (int i = 0; i < beside.length; i++) {
            matrix.set(i, i + 1, beside[i]);
            matrix.set(i + 1, i, beside[i]);
        }
        return matrix;
    }

    static DMatrixRMaj column(double[] x) {
        return new DMatrixRMaj(x);
    }

    static DMatrixRMaj columns(double[][] vectors) {
        return transpose(new DMatrixRMaj(vectors));
    }

    static DMatrixRMaj transpose(DMatrixRMaj a) {
        return CommonOps_DDRM.transpose(a, null);
    }

    static DMatrixRMaj times(DMatrixRMaj a, DMatrixRMaj b) {
        return CommonOps_DDRM.mult(a, b, null);
    }

    /** a + scale b. */
    static DMatrixRMaj plus(DMatrixRMaj a, double scale, DMatrixRMaj b) {
        return CommonOps_DDRM.add(a, scale, b, null);
    }

    /** The largest difference between two entries. */
    static double distance(DMatrixRMaj a, DMatrixRMaj b) {
        return Arrays.stream(plus(a, -1, b).data).map(Math::abs).max().orElse(0);
    }
}
