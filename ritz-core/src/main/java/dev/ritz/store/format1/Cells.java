package dev.ritz.store.format1;

import dev.ritz.features.Column;
import dev.ritz.features.ColumnEncoding;
import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.kernel.SparseMatrix;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Reads a node table's cells back from its features, which are all that format 1 kept of it. */
final class Cells {
    /** Farther out than this, a number may have been cut off. */
    private static final double READABLE = 5.999;

    /** The digits that a standardised float still holds. */
    private static final MathContext DIGITS = new MathContext(6);

    private Cells() {}

    /** A number without a feature is taken as unknown, though it may have been just the mean. */
    static NodeFeatures recover(FeatureEncoding encoding, SparseMatrix matrix, int sourceCount) {
        List<Column> columns = encoding.compared();
        double[] cells = new double[matrix.rows() * columns.size()];
        Arrays.fill(cells, Double.NaN);
        for (int column = 0; column < columns.size(); column++) {
            boolean ofTargets = columns.get(column).ofTargets();
            TableEncoding side = ofTargets ? encoding.targets() : encoding.sources();
            int offset = ofTargets ? encoding.sources().width() : 0;
            IntToDoubleFunction read = side.matrixWidth() > 0
                    ? valueIn(matrix, offset + column - columnsBefore(encoding, ofTargets))
                    : reader(side, columns.get(column).name(), matrix, offset);
            for (int node = ofTargets ? sourceCount : 0; node < (ofTargets ? matrix.rows() : sourceCount); node++) {
                cells[node * columns.size() + column] = read.applyAsDouble(node);
            }
        }
        return new NodeFeatures(encoding, matrix, cells);
    }

    private static int columnsBefore(FeatureEncoding encoding, boolean ofTargets) {
        return (int) encoding.compared().stream()
                .takeWhile(column -> column.ofTargets() != ofTargets)
                .count();
    }

    private static IntToDoubleFunction valueIn(SparseMatrix matrix, int feature) {
        return node -> matrix.find(node, feature) < 0 ? 0 : matrix.value(matrix.find(node, feature));
    }

    private static IntToDoubleFunction reader(TableEncoding side, String name, SparseMatrix matrix, int offset) {
        List<ColumnEncoding> before = side.columns().stream()
                .takeWhile(column -> !column.name().equals(name))
                .toList();
        ColumnEncoding column = side.columns().get(before.size());
        int first = offset + before.stream().mapToInt(ColumnEncoding::width).sum();
        if (column.kind().numeric()) {
            IntToDoubleFunction stored = valueIn(matrix, first);
            return node -> number(column, stored.applyAsDouble(node));
        }
        return node -> IntStream.range(matrix.start(node), matrix.end(node))
                .mapToDouble(at -> matrix.column(at) - first)
                .filter(term -> term >= 0 && term < column.width())
                .findFirst()
                .orElse(Double.NaN);
    }

    private static double number(ColumnEncoding column, double stored) {
        if (!(Math.abs(stored) < READABLE) || (stored == 0 && column.kind() != ColumnEncoding.Kind.COUNT)) {
            return Double.NaN;
        }
        double number = stored * column.scale() + column.centre();
        if (column.kind() == ColumnEncoding.Kind.SKEWED_NUMBER) {
            number = Math.copySign(StrictMath.expm1(Math.abs(number)), number);
        }
        // Floats leave a trace of error where the cell held 0.
        return Math.abs(number) < 1e-6 * Math.abs(column.centre())
                ? 0
                : new BigDecimal(number).round(DIGITS).doubleValue();
    }
}
