package dev.ritz.features;

import dev.ritz.features.ColumnEncoding.Kind;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Decimals;
import dev.ritz.support.Message;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what each column holds, and measures it. The result does not depend on the order of the cells. */
final class ColumnFitter {
    private static final int MOST_TERMS = 10_000;
    private static final double SKEW_FOR_LOGARITHM = 2;
    private static final double WORDS_IN_A_SENTENCE = 4;
    private static final Pattern CODE = Pattern.compile("0\\d+");
    private static final Pattern LIST_SEPARATOR = Pattern.compile("[|;]");

    private ColumnFitter() {}

    static List<ColumnEncoding> fit(Attributes table, Map<String, ColumnType> stated) {
        Map<String, ColumnType> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        types.putAll(stated);
        List<ColumnEncoding> columns = table.columns().entrySet().stream()
                .map(column -> fit(column.getKey(), column.getValue(), types.get(column.getKey())))
                .toList();
        Map<String, ColumnType> named =
                columns.stream().anyMatch(column -> column.type().axis())
                        ? Map.of()
                        : AxisNames.find(
                                columns.stream()
                                        .filter(column -> column.type().numeric() && !types.containsKey(column.name()))
                                        .map(ColumnEncoding::name)
                                        .toList(),
                                name -> medianSize(sortedNumbers(filled(table.column(name)))));
        requireOnePlace(columns);
        return columns.stream()
                .map(column -> column.as(named.getOrDefault(column.name(), column.type())))
                .toList();
    }

    private static double medianSize(double[] numbers) {
        return Arrays.stream(numbers).map(Math::abs).sorted().toArray()[numbers.length / 2];
    }

    private static void requireOnePlace(List<ColumnEncoding> columns) {
        List<ColumnType> axes = columns.stream()
                .map(ColumnEncoding::type)
                .filter(ColumnType::axis)
                .sorted()
                .toList();
        if (!axes.equals(List.of(ColumnType.LATITUDE, ColumnType.LONGITUDE))
                && (axes.stream().distinct().count() < axes.size()
                        || axes.contains(ColumnType.LATITUDE)
                        || axes.contains(ColumnType.LONGITUDE))) {
            throw new BadInputException(
                    Message.of(
                            "{column-as} must give a place one latitude and one longitude, or at most one each of x, y and z."));
        }
    }

    private static ColumnEncoding fit(String name, List<String> cells, @Nullable ColumnType stated) {
        List<String> filled = filled(cells);
        Map<String, Long> values = counts(filled.stream().map(ColumnEncoding::fold));
        if (stated == ColumnType.UNUSED || values.isEmpty() || (values.size() == 1 && filled.size() == cells.size())) {
            return unused(name);
        }
        double[] numbers = sortedNumbers(filled);
        boolean numeric = numbers.length == filled.size();
        if (stated != null && stated.numeric() && !numeric) {
            throw new BadInputException("The column " + name + " cannot be taken as " + stated.title()
                    + ", since some of its cells are no numbers.");
        }
        // A leading zero marks a code, such as a postal one, whose size means nothing.
        if (stated == null
                ? numeric && values.keySet().stream().noneMatch(CODE.asMatchPredicate())
                : stated.numeric()) {
            ColumnEncoding column = fitNumbers(name, numbers);
            return column.width() == 0 ? column : column.as(stated == null ? typeOf(filled, numbers) : stated);
        }
        boolean text = stated == null ? isText(filled, values.size()) : stated == ColumnType.TEXT;
        return text ? fitText(name, filled) : fitCategory(name, filled, shared(values));
    }

    private static List<String> filled(List<String> cells) {
        return cells.stream().map(String::strip).filter(cell -> !cell.isEmpty()).toList();
    }

    /** As far as the first cell that is no number. */
    private static double[] sortedNumbers(List<String> filled) {
        return filled.stream()
                .mapToDouble(ColumnEncoding::number)
                .takeWhile(number -> !Double.isNaN(number))
                .sorted()
                .toArray();
    }

    private static ColumnType typeOf(List<String> filled, double[] sorted) {
        if (filled.stream().allMatch(cell -> Double.isNaN(Decimals.parse(cell)))) {
            return ColumnType.DATE;
        }
        boolean repeats = IntStream.range(1, sorted.length).anyMatch(i -> sorted[i] == sorted[i - 1]);
        return repeats && Arrays.stream(sorted).allMatch(x -> x == Math.rint(x))
                ? ColumnType.WHOLE_NUMBER
                : ColumnType.NUMBER;
    }

    private static ColumnEncoding fitNumbers(String name, double[] sorted) {
        double[] positive = Arrays.stream(sorted).filter(x -> x > 0).toArray();
        boolean flag = Arrays.stream(sorted).allMatch(x -> x == 0 || x == 1);
        if (sorted[0] >= 0 && positive.length > 0 && (flag || 2 * positive.length < sorted.length)) {
            return numeric(name, Kind.COUNT, 0, Math.sqrt(moment(positive, 0, 2)));
        }
        if (sorted[0] == sorted[sorted.length - 1]) {
            return unused(name);
        }
        double mean = moment(sorted, 0, 1);
        double skew = moment(sorted, mean, 3) / StrictMath.pow(moment(sorted, mean, 2), 1.5);
        if (sorted[0] >= 0 && skew > SKEW_FOR_LOGARITHM) {
            return standardised(
                    name,
                    Kind.SKEWED_NUMBER,
                    Arrays.stream(sorted).map(ColumnEncoding::logarithm).toArray());
        }
        return standardised(name, Kind.NUMBER, sorted);
    }

    private static ColumnEncoding standardised(String name, Kind kind, double[] numbers) {
        double mean = moment(numbers, 0, 1);
        return numeric(name, kind, mean, Math.sqrt(moment(numbers, mean, 2)));
    }

    private static ColumnEncoding numeric(String name, Kind kind, double centre, double scale) {
        return scale > 0
                ? new ColumnEncoding(name, ColumnType.NUMBER, kind, centre, scale, List.of(), List.of(), List.of())
                : unused(name);
    }

    private static double moment(double[] numbers, double about, int power) {
        return Arrays.stream(numbers).map(x -> StrictMath.pow(x - about, power)).sum() / numbers.length;
    }

    /** Sentences, lists such as {@code Drama|War}, and phrases that seldom repeat whole. */
    private static boolean isText(List<String> filled, int distinct) {
        double words = filled.stream()
                        .mapToLong(cell -> ColumnEncoding.words(cell).size())
                        .sum()
                / (double) filled.size();
        long lists = filled.stream().filter(LIST_SEPARATOR.asPredicate()).count();
        return words >= WORDS_IN_A_SENTENCE
                || 10 * lists > filled.size()
                || (words >= 1.5 && 2 * distinct > filled.size());
    }

    private static ColumnEncoding fitText(String name, List<String> filled) {
        Map<String, Long> documents = counts(filled.stream()
                .flatMap(cell -> ColumnEncoding.words(cell).stream().distinct()));
        List<String> words = shared(documents);
        List<Double> rarities = words.stream()
                .map(word -> StrictMath.log1p((double) filled.size() / documents.getOrDefault(word, 1L)))
                .toList();
        return words.isEmpty()
                ? unused(name)
                : new ColumnEncoding(name, ColumnType.TEXT, Kind.TEXT, 0, 1, words, List.of(), rarities);
    }

    private static ColumnEncoding fitCategory(String name, List<String> filled, List<String> terms) {
        Map<String, String> usual = new HashMap<>();
        commonestFirst(counts(filled.stream()))
                .forEach(cell -> usual.putIfAbsent(ColumnEncoding.fold(cell.getKey()), cell.getKey()));
        List<String> spellings =
                terms.stream().map(term -> usual.getOrDefault(term, term)).toList();
        return terms.isEmpty()
                ? unused(name)
                : new ColumnEncoding(name, ColumnType.CATEGORY, Kind.CATEGORY, 0, 1, terms, spellings, List.of());
    }

    private static ColumnEncoding unused(String name) {
        return new ColumnEncoding(name, ColumnType.UNUSED, Kind.UNUSED, 0, 1, List.of(), List.of(), List.of());
    }

    private static Map<String, Long> counts(Stream<String> terms) {
        return terms.collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }

    /** The commonest terms, ascending. One that only a single node has says nothing about a pair. */
    private static List<String> shared(Map<String, Long> counts) {
        return commonestFirst(counts)
                .filter(term -> term.getValue() > 1)
                .limit(MOST_TERMS)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    private static Stream<Map.Entry<String, Long>> commonestFirst(Map<String, Long> counts) {
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()));
    }
}
