package dev.ritz.cli;

import dev.ritz.io.Matrices;
import dev.ritz.io.output.Rows;
import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.Eigenpairs;
import dev.ritz.spectral.Eigensolver;
import dev.ritz.spectral.Projector;
import dev.ritz.spectral.SymmetricMatrix;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code spectrum MATRIX}, and the shapes of its result. */
final class MatrixProblem {
    @Option(names = "--count", paramLabel = "K", description = "How many of a matrix's smallest eigenpairs to find.")
    private @Nullable Integer count;

    @Option(
            names = "--constraint-matrix",
            paramLabel = "FILE",
            description = "Columns to which the eigenvectors must be orthogonal (default: none).")
    private @Nullable Path constraintFile;

    @Option(
            names = "--tolerance",
            paramLabel = "SHARE",
            description = "Largest residual, as a share of the matrix's norm (default: ${DEFAULT-VALUE}).")
    private double tolerance = Eigensolver.defaults().tolerance();

    @Option(
            names = "--max-products",
            paramLabel = "N",
            description = "Give up after this many products with the matrix (default: ${DEFAULT-VALUE}).")
    private long maxProducts = Eigensolver.defaults().maxProducts();

    @Option(
            names = "--projector",
            paramLabel = "auto|qr|lsqr",
            description = "How constraints are enforced (default: LSQR for many sparse columns, else QR).")
    private Method method = Method.AUTO;

    private enum Method {
        AUTO,
        QR,
        LSQR
    }

    record Document(
            boolean converged, long products, double[] eigenvalues, double[] residuals, double[][] eigenvectors) {}

    boolean hasCount() {
        return count != null;
    }

    Eigenpairs solve(Path file, long seed, Progress progress) {
        Eigensolver solver = new Eigensolver(tolerance, maxProducts, seed);
        SymmetricMatrix matrix = Matrices.readSymmetric(file);
        Constraints constraints =
                constraintFile == null ? Constraints.none(matrix.size()) : Matrices.readConstraints(constraintFile);
        Projector projector = switch (method) {
            case AUTO -> Projector.of(constraints);
            case QR -> Projector.qr(constraints);
            case LSQR -> Projector.lsqr(constraints);
        };
        return solver.smallest(matrix, constraints, projector, Objects.requireNonNull(count), progress);
    }

    static Document document(Eigenpairs pairs) {
        return new Document(pairs.converged(), pairs.products(), pairs.values(), pairs.residuals(), pairs.vectors());
    }

    static Rows rows(Eigenpairs pairs) {
        return new Rows(
                List.of("rank", "eigenvalue", "residual"),
                IntStream.range(0, pairs.values().length)
                        .mapToObj(i -> Rows.row(i + 1, pairs.values()[i], pairs.residuals()[i]))
                        .toList());
    }
}
