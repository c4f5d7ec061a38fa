package dev.ritz.io.columns;

import dev.ritz.io.table.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns that the user names, by name or by number from 1; null leaves one to be found.
 *
 * @param remembered the {@linkplain dev.ritz.graph.ReadSettings settings} of the file that a model was trained on
 */
public record ColumnOptions(
        @Nullable String source,
        @Nullable String target,
        @Nullable String weight,
        @Nullable String time,
        @Nullable String type,
        @Nullable String link,
        @Nullable String group,
        @Nullable String member,
        Map<String, String> remembered) {

    public static final ColumnOptions DEFAULTS =
            new ColumnOptions(null, null, null, null, null, null, null, null, Map.of());

    /** As the weight, time or type column, says that none is to be read. */
    public static final String NONE = "none";

    /** The setting that a table without a header has: its number of columns. */
    public static final String WIDTH = "columns";

    /** The name of the setting for a role such as "source". */
    public static String setting(String role) {
        return role + "-column";
    }

    /** Whether an option's value is given, and is not {@link #NONE}. */
    public static boolean namesColumn(@Nullable String value) {
        return value != null && !value.equals(NONE);
    }

    public LinkHeader header() {
        return new LinkHeader(
                Stream.of(source, target, weight, time, type, link, group, member)
                        .filter(ColumnOptions::namesColumn)
                        .toList(),
                Stream.of("source", "target", "group", "member")
                        .map(this::rememberedName)
                        .filter(Objects::nonNull)
                        .toList(),
                group == null
                        && (member != null || (rememberedName("member") != null && rememberedName("group") == null)));
    }

    public @Nullable String rememberedName(String role) {
        return remembered.get(setting(role));
    }

    /** Whether the earlier file had no header, and as many columns as this one. */
    public boolean remembersNoHeader(Table table) {
        return table.header().isEmpty() && String.valueOf(table.width()).equals(remembered.get(WIDTH));
    }

    /** The column that had a role in the earlier file: the one of that name, or else the only one of its kind; or -1. */
    int rememberedColumn(Table table, String role) {
        String name = rememberedName(role);
        if (name == null || name.equals(NONE)) {
            return -1;
        }
        if (remembered.containsKey(WIDTH)) {
            return remembersNoHeader(table) ? Integer.parseInt(name) - 1 : -1;
        }
        if (table.named(name) >= 0) {
            return table.named(name);
        }
        List<Integer> alike = IntStream.range(0, table.header().size())
                .filter(column -> ColumnNames.kind(name) >= 0
                        && ColumnNames.kind(table.header().get(column)) == ColumnNames.kind(name))
                .boxed()
                .toList();
        return alike.size() == 1 ? alike.get(0) : -1;
    }

    /** The weight, time, type or link column that the user names, or {@link #NONE} if that was said of the earlier file. */
    public @Nullable String wanted(String role) {
        String given = switch (role) {
            case "weight" -> weight;
            case "type" -> type;
            case "link" -> link;
            default -> time;
        };
        return given == null && NONE.equals(rememberedName(role)) ? NONE : given;
    }

    /** Whether the table is to be read as groups, by the user's word or as the earlier file was. */
    public boolean wantsGroupsOf(Table table) {
        return group != null
                || member != null
                || (source == null && target == null && rememberedColumn(table, "member") >= 0);
    }

    public boolean remembersEndsOf(Table table) {
        return rememberedColumn(table, "source") >= 0 && rememberedColumn(table, "target") >= 0;
    }
}
