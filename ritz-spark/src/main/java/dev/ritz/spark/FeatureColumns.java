package dev.ritz.spark;

import dev.ritz.features.Attributes;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.Placeholders;
import dev.ritz.io.text.TimeColumn;
import dev.ritz.kernel.SparseMatrix;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.apache.spark.ml.linalg.SparseVector;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Row;

/** How the value that describes a node becomes its row of features. All of it runs in tasks. */
sealed interface FeatureColumns extends Serializable {
    /** Decides what the columns hold. The rows have the value in the field {@code features}. */
    TableEncoding fit(List<Row> sample);

    NodeFeatures encode(List<Row> rows, TableEncoding encoding);

    /** Columns of any kind, as an array of text. */
    record Cells(List<String> columns) implements FeatureColumns {
        @Override
        public TableEncoding fit(List<Row> sample) {
            return TableEncoding.fit(attributes(sample, (name, cells) -> areValues(cells)));
        }

        @Override
        public NodeFeatures encode(List<Row> rows, TableEncoding encoding) {
            return encoding.encode(attributes(
                    rows,
                    (name, cells) -> encoding.columns().stream()
                            .anyMatch(column ->
                                    column.kind().numeric() && column.name().equals(name))));
        }

        /** Whether those that are known are all numbers or dates. */
        private static boolean areValues(List<String> cells) {
            List<String> known =
                    cells.stream().filter(cell -> !isMissing(cell)).distinct().toList();
            return !known.isEmpty()
                    && known.stream().allMatch(cell -> NumberColumn.isNumber(cell) || TimeColumn.isDate(cell));
        }

        private static boolean isMissing(String cell) {
            return Placeholders.isMissing(cell.strip());
        }

        /** As in a file, NA and the like are empty among numbers or dates, and are values like any other among words. */
        private Attributes attributes(List<Row> rows, BiPredicate<String, List<String>> numeric) {
            List<List<String>> cells = rows.stream()
                    .map(row -> row.<String>getList(row.fieldIndex("features")))
                    .toList();
            Map<String, List<String>> byName = new HashMap<>();
            for (int i = 0; i < columns.size(); i++) {
                int at = i;
                List<String> column = cells.stream().map(row -> row.get(at)).toList();
                boolean hasPlaceholders = column.stream().anyMatch(cell -> !cell.isEmpty() && isMissing(cell));
                if (hasPlaceholders && numeric.test(columns.get(i), column)) {
                    column = column.stream()
                            .map(cell -> isMissing(cell) ? "" : cell)
                            .toList();
                }
                byName.put(columns.get(i), column);
            }
            return new Attributes(rows.size(), byName);
        }
    }

    /** A Spark ML vector or an array of numbers, used as it is. */
    record OneVector(String column) implements FeatureColumns {
        @Override
        public TableEncoding fit(List<Row> sample) {
            return TableEncoding.fit(matrix(
                    sample,
                    sample.stream().mapToInt(row -> vectorOf(row).size()).max().orElse(0)));
        }

        @Override
        public NodeFeatures encode(List<Row> rows, TableEncoding encoding) {
            return encoding.encode(matrix(rows, encoding.matrixWidth()));
        }

        private SparseMatrix matrix(List<Row> rows, int width) {
            SparseMatrix.Builder features = new SparseMatrix.Builder(width);
            rows.forEach(row -> append(vectorOf(row).toSparse(), width, features));
            return features.build();
        }

        private void append(SparseVector vector, int width, SparseMatrix.Builder features) {
            if (vector.size() != 0 && vector.size() != width) {
                throw new IllegalArgumentException("The vectors in '" + column + "' must have one length, and have "
                        + vector.size() + " and " + width + ".");
            }
            for (int i = 0; i < vector.indices().length; i++) {
                float value = (float) vector.values()[i];
                if (!Float.isFinite(value)) {
                    throw new IllegalArgumentException(
                            "A vector in '" + column + "' has a null, NaN or infinite value.");
                }
                features.add(vector.indices()[i], value);
            }
            features.endRow();
        }

        private static Vector vectorOf(Row row) {
            int at = row.fieldIndex("features");
            if (row.get(at) instanceof Vector vector) {
                return vector;
            }
            List<Number> numbers = row.isNullAt(at) ? List.of() : row.getList(at);
            return Vectors.dense(numbers.stream()
                    .mapToDouble(number -> number == null ? Double.NaN : number.doubleValue())
                    .toArray());
        }
    }
}
