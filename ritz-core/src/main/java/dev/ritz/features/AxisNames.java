package dev.ritz.features;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the columns that place a node, by their names: {@code lat,lng}, {@code stop_lat,stop_lon}, {@code X (m),Y (m)}. */
final class AxisNames {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private static final Map<ColumnType, Pattern> WORDS = new EnumMap<>(Map.of(
            ColumnType.LATITUDE, Pattern.compile("lat|latitude?|breitengrad"),
            ColumnType.LONGITUDE, Pattern.compile("lon|lng|long|longitude?|längengrad"),
            ColumnType.X, Pattern.compile("(?:pos|coord)?x(?:pos|coord)?|east(?:ing)?"),
            ColumnType.Y, Pattern.compile("(?:pos|coord)?y(?:pos|coord)?|north(?:ing)?"),
            ColumnType.Z, Pattern.compile("(?:pos|coord)?z(?:pos|coord)?")));

    private AxisNames() {}

    /**
     * The axes of one place among columns of numbers, or none. Their names must differ only in the axis.
     *
     * @param median the median size of a column's numbers; past 90 or 360 they are no degrees, and lie in a plane
     */
    static Map<String, ColumnType> find(List<String> names, ToDoubleFunction<String> median) {
        Collection<Map<ColumnType, String>> places = byRestOfName(names).values();
        for (Map<ColumnType, String> axes : places) {
            String latitude = axes.get(ColumnType.LATITUDE);
            String longitude = axes.get(ColumnType.LONGITUDE);
            if (latitude != null && longitude != null) {
                return median.applyAsDouble(latitude) <= 90 && median.applyAsDouble(longitude) <= 360
                        ? Map.of(latitude, ColumnType.LATITUDE, longitude, ColumnType.LONGITUDE)
                        : Map.of(longitude, ColumnType.X, latitude, ColumnType.Y);
            }
        }
        return places.stream()
                .filter(axes -> axes.containsKey(ColumnType.X) && axes.containsKey(ColumnType.Y))
                .limit(1)
                .flatMap(axes -> axes.entrySet().stream())
                .filter(axis -> axis.getKey() != ColumnType.LATITUDE && axis.getKey() != ColumnType.LONGITUDE)
                .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
    }

    private static Map<String, Map<ColumnType, String>> byRestOfName(List<String> names) {
        Map<String, Map<ColumnType, String>> places = new TreeMap<>();
        for (String name : names) {
            List<String> words = WORD_BREAK
                    .splitAsStream(name)
                    .map(word -> word.toLowerCase(Locale.ROOT))
                    .toList();
            for (Map.Entry<ColumnType, Pattern> axis : WORDS.entrySet()) {
                Predicate<String> namesAxis = axis.getValue().asMatchPredicate();
                if (words.stream().anyMatch(namesAxis)) {
                    String rest = words.stream().filter(namesAxis.negate()).collect(Collectors.joining());
                    places.computeIfAbsent(rest + name.replaceAll("\\D", ""), key -> new EnumMap<>(ColumnType.class))
                            .putIfAbsent(axis.getKey(), name);
                    break;
                }
            }
        }
        return places;
    }
}
