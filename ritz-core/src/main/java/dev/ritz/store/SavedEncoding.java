package dev.ritz.store;

import dev.ritz.features.ColumnEncoding;
import dev.ritz.features.ColumnType;
import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.TableEncoding;
import dev.ritz.support.BadInputException;
import java.util.Arrays;
import java.util.List;

/** The content of {@code encoding.json} in format 2: how each side's node table became features. */
record SavedEncoding(OneSide sources, OneSide targets) {
    record OneSide(List<Column> columns, int matrixWidth, List<Integer> usedColumns) {
        static OneSide of(TableEncoding table) {
            return new OneSide(
                    table.columns().stream().map(Column::of).toList(), table.matrixWidth(), table.usedColumns());
        }

        TableEncoding toEncoding() {
            return new TableEncoding(columns.stream().map(Column::toEncoding).toList(), matrixWidth, usedColumns);
        }
    }

    record Column(
            String name,
            String type,
            String kind,
            double centre,
            double scale,
            List<String> terms,
            List<String> spellings,
            List<Double> rarities) {
        static Column of(ColumnEncoding column) {
            return new Column(
                    column.name(),
                    column.type().word(),
                    nameOf(column.kind()),
                    column.centre(),
                    column.scale(),
                    column.terms(),
                    column.spellings(),
                    column.rarities());
        }

        ColumnEncoding toEncoding() {
            ColumnEncoding.Kind found = Arrays.stream(ColumnEncoding.Kind.values())
                    .filter(one -> nameOf(one).equals(kind))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException("There is no kind of column named " + kind + "."));
            return new ColumnEncoding(name, ColumnType.named(type), found, centre, scale, terms, spellings, rarities);
        }

        private static String nameOf(ColumnEncoding.Kind kind) {
            return switch (kind) {
                case NUMBER -> "number";
                case SKEWED_NUMBER -> "skewed-number";
                case COUNT -> "count";
                case CATEGORY -> "category";
                case TEXT -> "text";
                case UNUSED -> "unused";
            };
        }
    }

    static SavedEncoding of(FeatureEncoding encoding) {
        return new SavedEncoding(OneSide.of(encoding.sources()), OneSide.of(encoding.targets()));
    }

    FeatureEncoding toEncoding() {
        return new FeatureEncoding(sources.toEncoding(), targets.toEncoding());
    }
}
