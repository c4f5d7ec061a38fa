package dev.ritz.io.table;

import dev.ritz.io.text.Input;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The files that one table was written in: several that are named at once, or a folder of Spark, Hive or DuckDB. */
public final class Parts {
    private static final int DEEPEST = 16;

    /** What tells one part's name from another's: numbers, and the hexadecimal ids of a job. */
    private static final Pattern SERIAL =
            Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|[0-9a-f]{16,}|\\d+");

    private static final String HIVE_NULL = "__HIVE_DEFAULT_PARTITION__";

    /**
     * One file of a table.
     *
     * @param cells what the folders on the way to it, such as {@code year=2024}, say of all its rows
     */
    record Part(Path file, Map<String, String> cells) {}

    private Parts() {}

    /** Reads one file, or all the parts as one table. It is open only during its use. */
    public static <T> T read(List<Path> paths, TableOptions options, Purpose purpose, Input.Use<Table, T> use) {
        if (paths.size() == 1 && !Files.isDirectory(paths.get(0))) {
            return Input.read(paths.get(0), input -> Table.read(input, options, purpose, use));
        }
        List<Part> parts = paths.stream().flatMap(Parts::of).toList();
        Set<Path> seen = new HashSet<>();
        for (Part part : parts) {
            if (!seen.add(part.file.toAbsolutePath().normalize())) {
                throw Place.of(part.file).bad("it is named twice, so its rows would count twice");
            }
        }
        String name = paths.get(0) + (paths.size() > 1 ? " and " + Phrases.count(paths.size() - 1, "more file") : "");
        try {
            return use.apply(new PartedTable(name, parts, options, purpose));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The files that the paths stand for. */
    public static List<Path> files(List<Path> paths) {
        return paths.stream().flatMap(Parts::of).map(Part::file).toList();
    }

    private static Stream<Part> of(Path path) {
        if (Files.isDirectory(path)) {
            return inFolder(path).stream();
        }
        // Each part is opened twice, first for its header.
        if (path.toString().equals("-") || (Files.exists(path) && !Files.isRegularFile(path))) {
            throw Place.of(path).bad("a pipe cannot be one of several files; save it, or join them first");
        }
        return Stream.of(new Part(path, Map.of()));
    }

    private static List<Part> inFolder(Path folder) {
        Place place = Place.of(folder);
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
            files = all.filter(Files::isRegularFile)
                    .map(folder::relativize)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw place.bad("this folder cannot be read", e);
        }
        if (files.stream().anyMatch(file -> file.startsWith("_delta_log"))) {
            throw place.bad("this is a Delta table, whose files may hold rows that were deleted; export it as Parquet");
        }
        // Hadoop hides its markers and checksums behind these signs.
        List<Path> shown = files.stream()
                .filter(file -> steps(file).noneMatch(step -> step.matches("[._][^=]*")))
                .toList();
        List<Path> kinds = shown.stream().filter(distinctKinds()).toList();
        if (kinds.size() != 1) {
            throw place.bad("this folder is not laid out as Planetoid, OGB or TU, and "
                    + (kinds.isEmpty()
                            ? "it has no file"
                            : "its files "
                                    + Phrases.list(
                                            kinds.stream().map(Path::toString).toList())
                                    + " are not the parts of one table; name the files of links in it"));
        }
        return shown.stream()
                .map(file -> new Part(folder.resolve(file), partition(file)))
                .toList();
    }

    /** Parts have one name but for their numbers, unlike train.csv and test.csv. */
    private static Predicate<Path> distinctKinds() {
        Set<List<String>> seen = new HashSet<>();
        return file -> seen.add(steps(file)
                .map(step -> SERIAL.matcher(step.replaceFirst("=.*", "=")).replaceAll("0"))
                .toList());
    }

    private static Stream<String> steps(Path relative) {
        return StreamSupport.stream(relative.spliterator(), false).map(Path::toString);
    }

    private static Map<String, String> partition(Path relative) {
        Map<String, String> cells = new LinkedHashMap<>();
        steps(relative)
                .limit(relative.getNameCount() - 1)
                .filter(step -> step.indexOf('=') > 0)
                .forEach(step -> {
                    String[] keyAndValue = step.split("=", 2);
                    cells.put(
                            unescape(keyAndValue[0]), keyAndValue[1].equals(HIVE_NULL) ? "" : unescape(keyAndValue[1]));
                });
        return cells;
    }

    /** Hive writes %3A for a colon, and leaves a plus sign as it is. */
    private static String unescape(String step) {
        return URLDecoder.decode(
                step.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
