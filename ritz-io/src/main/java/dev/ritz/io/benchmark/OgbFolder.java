package dev.ritz.io.benchmark;

import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.io.array.Npy;
import dev.ritz.io.array.NumericArray;
import dev.ritz.io.benchmark.OgbSplit.Part;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.format.LinkOptions;
import dev.ritz.io.text.Limits;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import dev.ritz.kernel.SparseMatrix;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A link-prediction set of the Open Graph Benchmark (Hu et al., 2020), with {@code raw} as CSV files or as one {@code
 * data.npz}. Its graph is its training links, and its nodes are named by their numbers.
 */
public final class OgbFolder {
    private final Path folder;
    private final Path raw;
    private final Map<String, NumericArray> binary;
    private final int nodeCount;

    public OgbFolder(Path folder) {
        this.folder = folder;
        raw = folder.resolve("raw");
        Path archive = raw.resolve("data.npz");
        if (Files.exists(archive)) {
            binary = Npy.readArchive(archive, List.of("num_nodes_list", "edge_index", "node_feat"));
            NumericArray counts = binary.get("num_nodes_list");
            if (counts == null || counts.size() != 1) {
                throw Place.of(archive).bad("it does not hold the node count of one graph, 'num_nodes_list'");
            }
            nodeCount = counts.getIndex(0, Integer.MAX_VALUE);
        } else {
            binary = Map.of();
            nodeCount = (int) Math.max(0, Folders.column(raw.resolve("num-node-list.csv.gz"), 1)[0]);
        }
    }

    public static boolean recognises(Path folder) {
        return !Folders.list(folder.resolve("raw"), "edge\\.csv\\.gz|data\\.npz")
                .isEmpty();
    }

    public Draft draft(LinkOptions options) {
        Part train = train();
        Place place = Place.of(folder);
        Limits.requireBacked(place, nodeCount, "nodes", train.links().size());
        Draft draft = Draft.ofNumbered("OGB", place, Declared.NOTHING, options);
        List<String> names = Folders.numbers(0, nodeCount);
        names.forEach(draft.links()::addNode);
        boolean weighted = train.weights().length > 0 && options.readsWeights();
        boolean timed = train.years().length > 0 && options.readsTimes();
        for (int link = 0; link < train.links().size(); link++) {
            int u = train.links().source(link);
            int v = train.links().target(link);
            // Rows of different years are different events, however their ends are ordered, and must add up.
            boolean turn = train.years().length > 0 && !draft.directed() && u > v;
            draft.links()
                    .addLink(
                            names.get(turn ? v : u),
                            names.get(turn ? u : v),
                            weighted ? train.weights()[link] : Double.NaN,
                            timed ? train.years()[link] : Double.NaN);
        }
        if (weighted) {
            draft.use("weight", "weight");
        }
        if (timed) {
            draft.use("time", "year");
        }
        SparseMatrix features = features();
        if (features != null) {
            Folders.requireRows(
                    raw.resolve(binary.isEmpty() ? "node-feat.csv.gz" : "data.npz"), features.rows(), nodeCount);
            draft.describe(Side.SOURCE, Folders.features(folder, features));
        }
        return draft;
    }

    /** The published split, with the nodes numbered as in the network that was read from this folder. */
    public OgbSplit split(NodeNames names) {
        List<Path> splits = splits();
        if (splits.size() != 1) {
            throw Place.of(folder.resolve("split"))
                    .bad("one folder with a split is needed here, and there are " + splits.size());
        }
        int[] nodes = Folders.numbers(0, nodeCount).stream()
                .mapToInt(name -> names.find(Side.SOURCE, name))
                .toArray();
        if (IntArrayList.wrap(nodes).contains(-1)) {
            throw Place.of(folder)
                    .bad("its split is for the nodes 0 to " + (nodeCount - 1) + ", and the graph lacks some");
        }
        Path split = splits.get(0);
        OgbParts parts = new OgbParts(split, nodeCount);
        return new OgbSplit(
                Folders.name(split),
                train(parts).renumber(node -> nodes[node]),
                parts.read("valid").renumber(node -> nodes[node]),
                parts.read("test").renumber(node -> nodes[node]));
    }

    private List<Path> splits() {
        return Folders.list(folder.resolve("split"), "[^.].*").stream()
                .filter(Files::isDirectory)
                .toList();
    }

    private Part train() {
        List<Path> splits = splits();
        return splits.size() == 1 ? train(new OgbParts(splits.get(0), nodeCount)) : rawLinks();
    }

    /** From the split if it is there, since that alone says which links may be seen. */
    private Part train(OgbParts parts) {
        return parts.has("train") ? parts.read("train") : rawLinks();
    }

    private Part rawLinks() {
        Pairs links = binary.isEmpty() ? csvLinks() : binaryLinks();
        return new Part(links, linkValues("edge_weight", links), linkValues("edge_year", links), Pairs.NONE, 0);
    }

    private Pairs csvLinks() {
        Pairs.Builder links = new Pairs.Builder();
        Folders.forEachRow(
                raw.resolve("edge.csv.gz"),
                2,
                (cells, lines) -> links.add(
                        lines.integer(cells[0], 0, nodeCount - 1, "the node"),
                        lines.integer(cells[1], 0, nodeCount - 1, "the node")));
        return links.build();
    }

    private Pairs binaryLinks() {
        NumericArray ends = binary.get("edge_index");
        if (ends == null || ends.shape().length != 2 || ends.shape()[0] != 2) {
            throw Place.of(raw.resolve("data.npz")).bad("it has no 'edge_index' of shape (2, m)");
        }
        Pairs.Builder links = new Pairs.Builder();
        int count = ends.size() / 2;
        for (int link = 0; link < count; link++) {
            links.add(ends.getIndex(link, nodeCount), ends.getIndex(count + link, nodeCount));
        }
        return links.build();
    }

    private double[] linkValues(String name, Pairs links) {
        Path file = raw.resolve(name + ".csv.gz");
        return Files.exists(file) ? Folders.column(file, links.size()) : new double[0];
    }

    private @Nullable SparseMatrix features() {
        NumericArray array = binary.get("node_feat");
        if (array != null) {
            return array.toMatrix().toSparse();
        }
        Path file = raw.resolve("node-feat.csv.gz");
        if (!Files.exists(file)) {
            return null;
        }
        IntArrayList starts = IntArrayList.of(0);
        IntArrayList columns = new IntArrayList();
        FloatArrayList values = new FloatArrayList();
        int[] width = {0};
        Folders.forEachRow(file, 0, (cells, lines) -> {
            width[0] = cells.length;
            for (int column = 0; column < cells.length; column++) {
                float value = (float) lines.real(cells[column], "the feature");
                if (Float.isInfinite(value)) {
                    throw lines.bad("the feature " + Phrases.quote(cells[column]) + " is beyond 3.4e38");
                }
                if (value != 0) {
                    columns.add(column);
                    values.add(value);
                }
            }
            starts.add(values.size());
        });
        return new SparseMatrix(width[0], starts.toIntArray(), columns.toIntArray(), values.toFloatArray());
    }
}
