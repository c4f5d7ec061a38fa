package dev.ritz.io.benchmark;

import dev.ritz.graph.Side;
import dev.ritz.io.array.CoordinateMatrix;
import dev.ritz.io.array.Pickles;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.format.LinkOptions;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.kernel.SparseMatrix;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Cora, CiteSeer and PubMed as Yang, Cohen and Salakhutdinov (2016) published them. Class labels are not read. */
public final class PlanetoidFolder {
    /** The files that are read, by their endings. */
    static final List<String> PARTS = List.of("graph", "allx", "tx", "test.index");

    private PlanetoidFolder() {}

    /** A folder of {@code ind.NAME.*} files, or in one that holds several sets, {@code FOLDER/ind.NAME}. */
    public static boolean recognises(Path path) {
        return !graphFiles(path).isEmpty();
    }

    private static List<Path> graphFiles(Path path) {
        Path named = path.resolveSibling(Folders.name(path) + ".graph");
        return Folders.name(path).startsWith("ind.") && !Files.exists(path) && Files.exists(named)
                ? List.of(named)
                : Folders.listOrRaw(path, "ind\\..+\\.graph");
    }

    public static Draft read(Path path, LinkOptions options) {
        List<Path> found = graphFiles(path);
        Path graphFile = found.get(0);
        String stem = Folders.name(graphFile).replaceFirst("\\.graph$", "");
        Place place = Place.of(path);
        if (found.size() > 1) {
            throw place.bad("it holds " + Phrases.count(found.size(), "Planetoid set") + "; name one, as in "
                    + graphFile.resolveSibling(stem));
        }
        SparseMatrix features = features(graphFile, stem);
        Draft draft = Draft.ofNumbered("Planetoid", place, Declared.UNDIRECTED, options);
        Folders.numbers(0, features.rows()).forEach(draft.links()::addNode);
        draft.describe(Side.SOURCE, Folders.features(path, features));
        for (Map.Entry<Integer, int[]> node : Pickles.readLists(graphFile).entrySet()) {
            // The lists repeat some neighbours by accident, which is no weight.
            for (int other : Arrays.stream(node.getValue()).distinct().toArray()) {
                if (Math.min(node.getKey(), other) < 0 || Math.max(node.getKey(), other) >= features.rows()) {
                    throw Place.of(graphFile)
                            .bad("the link " + node.getKey() + "-" + other + " names a node that has no features");
                }
                draft.addLink(node.getKey(), other);
            }
        }
        return draft;
    }

    /** The rows of allx are the first nodes; those of tx belong to the nodes that test.index lists. */
    private static SparseMatrix features(Path graphFile, String stem) {
        CoordinateMatrix first = Pickles.readSparseMatrix(graphFile.resolveSibling(stem + ".allx"));
        CoordinateMatrix test = Pickles.readSparseMatrix(graphFile.resolveSibling(stem + ".tx"));
        Path indexFile = graphFile.resolveSibling(stem + ".test.index");
        IntArrayList nodes = new IntArrayList();
        Folders.forEachRow(
                indexFile,
                1,
                (cells, lines) -> nodes.add(lines.integer(cells[0], first.rows(), Integer.MAX_VALUE - 1, "the node")));
        Folders.requireRows(indexFile, nodes.size(), test.rows());
        int count = nodes.intStream().max().orElse(first.rows() - 1) + 1;
        Limits.requireBacked(Place.of(indexFile), count, "nodes", (long) first.rows() + test.rows());
        return new CoordinateMatrix(
                        count,
                        Math.max(first.columns(), test.columns()),
                        IntStream.concat(
                                        Arrays.stream(first.entryRows()),
                                        Arrays.stream(test.entryRows()).map(nodes::getInt))
                                .toArray(),
                        IntStream.concat(Arrays.stream(first.entryColumns()), Arrays.stream(test.entryColumns()))
                                .toArray(),
                        DoubleStream.concat(Arrays.stream(first.values()), Arrays.stream(test.values()))
                                .toArray())
                .toSparse();
    }
}
