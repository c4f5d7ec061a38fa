package dev.ritz.io.format;

import dev.ritz.io.columns.ColumnOptions;
import dev.ritz.io.table.Headers;
import dev.ritz.io.text.NumberColumn;
import dev.ritz.io.text.TimeColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user says of the links in a file; null leaves it to the file.
 *
 * @param shape how a table holds its links
 * @param decimalMark a point or a comma
 * @param rated whether low weights are to be dislikes, so that a column of ratings is the weight
 */
public record LinkOptions(
        @Nullable Boolean bipartite,
        @Nullable Boolean directed,
        ColumnOptions columns,
        @Nullable TableShape shape,
        BadRows badRows,
        @Nullable String dateFormat,
        @Nullable Character decimalMark,
        boolean rated) {
    public static final LinkOptions DEFAULTS =
            new LinkOptions(null, null, ColumnOptions.DEFAULTS, null, BadRows.FAIL, null, null, false);

    public boolean readsWeights() {
        return !ColumnOptions.NONE.equals(columns.wanted("weight"));
    }

    public boolean readsTimes() {
        return !ColumnOptions.NONE.equals(columns.wanted("time"));
    }

    /** Whether there are two sides, by the user's word or else by the file that a model was trained on. */
    @Nullable
    Boolean knownSides() {
        return bipartite != null ? bipartite : rememberedFlag("bipartite");
    }

    @Nullable
    Boolean knownDirection() {
        return directed != null ? directed : rememberedFlag("directed");
    }

    private @Nullable Boolean rememberedFlag(String setting) {
        String value = columns.remembered().get(setting);
        return value == null ? null : Boolean.valueOf(value);
    }

    NumberColumn weights(char delimiter, List<String> sample) {
        return NumberColumn.ofFloats("the weight", delimiter, sample).withMarkOption(decimalMark);
    }

    TimeColumn times(char delimiter, String name, List<String> sample) {
        return new TimeColumn(
                new TimeColumn.Patterns(dateFormat, columns.remembered().get("date-format"), /* hasOption= */ true),
                new NumberColumn("the time", delimiter).withMarkOption(decimalMark),
                Headers.key(name),
                sample);
    }
}
