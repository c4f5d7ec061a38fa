package dev.ritz.io;

import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.benchmark.BenchmarkName;
import dev.ritz.io.benchmark.Downloads;
import dev.ritz.io.benchmark.OgbFolder;
import dev.ritz.io.benchmark.PlanetoidFolder;
import dev.ritz.io.benchmark.TuFolder;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.Formats;
import dev.ritz.io.format.LinkTables;
import dev.ritz.io.table.Database;
import dev.ritz.io.text.Input;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.support.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads a graph from a file or folder in any format of docs/reference/input.md, which it tells from the content. Whatever is wrong
 * with the input, a missing file included, is a {@link dev.ritz.support.BadInputException}.
 */
public final class Networks {
    private Networks() {}

    public static Network read(Path file) {
        return read(file, ReadOptions.defaults());
    }

    public static Network read(Path file, ReadOptions options) {
        return inspect(file, options).network();
    }

    /** Reads a path, standard input as {@code -}, a JDBC address, or a benchmark by a name such as {@code planetoid:cora}. */
    public static Network read(String graph, ReadOptions options) {
        return inspect(graph, options).network();
    }

    /** {@link #read(String, ReadOptions)}, with an account of how it went. */
    public static Reading inspect(String graph, ReadOptions options) {
        return inspect(graph, List.of(), options);
    }

    /** The same, joined with more tables that have the same columns. */
    public static Reading inspect(String graph, List<Path> more, ReadOptions options) {
        return read(graph, more, options, Assembly::finish);
    }

    public static Reading inspect(Path file, ReadOptions options) {
        return inspect(List.of(file), options);
    }

    /** Reads several tables with the same columns as one graph. */
    public static Network read(List<Path> files, ReadOptions options) {
        return inspect(files, options).network();
    }

    public static Reading inspect(List<Path> files, ReadOptions given) {
        return read(files, given, Assembly::finish);
    }

    /**
     * A network with the rows added that {@link #inspect(String, List, ReadOptions)} would find, read as the network's own was.
     * The options may give node tables, for the new nodes or with newer rows.
     */
    public static Network update(Network network, String graph, List<Path> more, ReadOptions options) {
        return read(
                graph,
                more,
                options.like(network),
                (draft, completed, extension) -> Updating.of(network, draft, completed));
    }

    /** The same rows as changes, which a model takes without preparing its graph again. They cannot describe nodes. */
    public static List<Change> changes(Network network, String graph, List<Path> more, ReadOptions options) {
        return read(
                graph,
                more,
                options.like(network),
                (draft, completed, extension) -> Updating.changes(network, draft, completed));
    }

    /** What is made of a file's rows. */
    @FunctionalInterface
    private interface Finish<T> {
        T apply(Draft draft, ReadOptions options, String extension);
    }

    private static <T> T read(String graph, List<Path> more, ReadOptions given, Finish<T> finish) {
        if (!Database.isAddress(graph) || !more.isEmpty()) {
            return read(
                    Stream.concat(Stream.of(locate(graph, given)), more.stream())
                            .toList(),
                    given,
                    finish);
        }
        try (Database database = Database.at(graph, given.passwordFile())) {
            return read(database, given, finish);
        }
    }

    private static <T> T read(Database database, ReadOptions given, Finish<T> finish) {
        ReadOptions options = RememberedOptions.complete(given, "").in(database);
        return finish.apply(LinkTables.read(database, options.query(), options.links()), options, "");
    }

    private static void refuseQueries(ReadOptions given, Place place) {
        if (given.query() != null || given.nodesQuery(Side.SOURCE) != null || given.nodesQuery(Side.TARGET) != null) {
            throw place.bad("a query needs a JDBC address or a single SQLite file, and this is neither");
        }
    }

    private static <T> T read(List<Path> files, ReadOptions given, Finish<T> finish) {
        if (files.isEmpty()) {
            throw new BadInputException("No file is named.");
        }
        Path first = files.get(0);
        if (files.size() == 1 && !isFolder(first)) {
            return Input.read(first, input -> read(input, given, finish));
        }
        refuseQueries(given, Place.of(first));
        String extension = Input.extensionOf(first.toString());
        ReadOptions options = RememberedOptions.complete(given, extension);
        return finish.apply(draft(files, options), options, extension);
    }

    static Reading inspect(Input input, ReadOptions given) throws IOException {
        return read(input, given, Assembly::finish);
    }

    private static <T> T read(Input input, ReadOptions given, Finish<T> finish) throws IOException {
        if (Database.isSqlite(input)) {
            return Database.read(input, database -> read(database, given, finish));
        }
        refuseQueries(given, input.place());
        ReadOptions options = RememberedOptions.complete(given, input.extension());
        return finish.apply(Formats.read(input, options.table(), options.links()), options, input.extension());
    }

    /** The file or folder that an argument stands for. A benchmark that is not in the cache is downloaded. */
    public static Path locate(String graph, ReadOptions options) {
        Optional<BenchmarkName> benchmark = BenchmarkName.parse(graph);
        if (benchmark.isPresent()) {
            return Downloads.of(System.getenv()).fetch(benchmark.get(), options.progress());
        }
        Database.refusePassword(graph);
        if (graph.matches("(?is)(?:jdbc:|postgres(?:ql)?://).*")) {
            throw new BadInputException(
                    "A database is read as a whole graph, with no file beside it, from an address such as jdbc:postgresql://HOST/DATABASE?user=NAME.");
        }
        if (graph.isBlank() || graph.matches("(?i)(?:https?|ftp|s3)://.*")) {
            throw new BadInputException("A graph is a file, a folder, - or a benchmark such as planetoid:cora, not "
                    + Phrases.quote(graph) + ".");
        }
        try {
            return Path.of(graph);
        } catch (InvalidPathException e) {
            throw Place.of(graph)
                    .bad(
                            "this is not a path here (" + e.getReason()
                                    + "); if it has accents, run under a UTF-8 locale",
                            e);
        }
    }

    static boolean isFolder(Path path) {
        return Files.isDirectory(path) || PlanetoidFolder.recognises(path);
    }

    private static Draft draft(List<Path> files, ReadOptions options) {
        Path folder = files.get(0);
        if (files.size() == 1 && PlanetoidFolder.recognises(folder)) {
            return PlanetoidFolder.read(folder, options.links());
        }
        if (files.size() == 1 && OgbFolder.recognises(folder)) {
            return new OgbFolder(folder).draft(options.links());
        }
        if (files.size() == 1 && TuFolder.recognises(folder)) {
            return new TuFolder(folder).draft(options.links());
        }
        return LinkTables.read(files, options.table(), options.links());
    }
}
