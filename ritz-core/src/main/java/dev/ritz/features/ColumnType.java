package dev.ritz.features;

import dev.ritz.support.BadInputException;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** What a column of a node table holds, and so how the cells of two nodes are compared. */
public enum ColumnType {
    NUMBER("a number"),
    /** It may be a quantity or a code, so it is compared in both ways. */
    WHOLE_NUMBER("whole numbers, as a quantity and as a category"),
    /** In seconds since 1970. */
    DATE("a date"),
    CATEGORY("a category"),
    TEXT("text"),
    X("the x of a place"),
    Y("the y of a place"),
    Z("the z of a place"),
    LATITUDE("the latitude of a place on the globe"),
    LONGITUDE("the longitude of a place on the globe"),
    UNUSED("unused");

    private final String title;

    ColumnType(String title) {
        this.title = title;
    }

    /** By its {@link #word}, in any letter case. */
    public static ColumnType named(String word) {
        return Arrays.stream(values())
                .filter(type -> type.word().equalsIgnoreCase(word.strip()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("A column is taken as one of "
                        + Arrays.stream(values()).map(ColumnType::word).collect(Collectors.joining(", "))
                        + ", not as '" + word + "'."));
    }

    /** Its name in options and in model files. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String title() {
        return title;
    }

    public boolean numeric() {
        return this != CATEGORY && this != TEXT && this != UNUSED;
    }

    /** Whether it is one coordinate of a place. */
    public boolean axis() {
        return this == X || this == Y || this == Z || this == LATITUDE || this == LONGITUDE;
    }
}
