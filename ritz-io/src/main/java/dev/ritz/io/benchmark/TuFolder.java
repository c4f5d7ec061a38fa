package dev.ritz.io.benchmark;

import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.io.format.Draft;
import dev.ritz.io.format.Draft.Declared;
import dev.ritz.io.format.LinkOptions;
import dev.ritz.io.format.NodeData;
import dev.ritz.io.text.Phrases;
import dev.ritz.io.text.Place;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;

/** A collection of graphs in the TU format (Morris et al., 2020). Nodes keep their ids, from 1 across the collection. */
public final class TuFolder {
    private static final String INDICATOR = "_graph_indicator.txt";

    private final Path folder;
    private final Path indicator;
    private final IntArrayList graphOfNode = new IntArrayList();

    public TuFolder(Path folder) {
        this.folder = folder;
        List<Path> found = indicators(folder);
        if (found.size() != 1) {
            throw Place.of(folder).bad("a TU folder has one NAME" + INDICATOR + ", and this has " + found.size());
        }
        indicator = found.get(0);
        Folders.forEachRow(
                indicator,
                1,
                (cells, lines) -> graphOfNode.add(lines.integer(cells[0], 0, Integer.MAX_VALUE, "the graph")));
    }

    public static boolean recognises(Path folder) {
        return !indicators(folder).isEmpty();
    }

    private static List<Path> indicators(Path folder) {
        return Folders.listOrRaw(folder, "[^.].*" + INDICATOR);
    }

    /** Each graph by its id, without features. */
    public SortedMap<Integer, Network> graphs() {
        List<NetworkBuilder> builderOfNode = new ArrayList<>();
        Map<Integer, NetworkBuilder> builders = new TreeMap<>();
        for (int node = 0; node < graphOfNode.size(); node++) {
            builderOfNode.add(builders.computeIfAbsent(graphOfNode.getInt(node), id -> NetworkBuilder.undirected())
                    .addNode(String.valueOf(node + 1)));
        }
        forEachLink((u, v) -> builderOfNode.get(u - 1).addLink(String.valueOf(u), String.valueOf(v)));
        SortedMap<Integer, Network> graphs = new TreeMap<>();
        builders.forEach((id, builder) -> graphs.put(id, builder.build()));
        return graphs;
    }

    /** All the graphs as one, with node labels as categories and node attributes as numbers. */
    public Draft draft(LinkOptions options) {
        Place place = Place.of(folder);
        Draft draft = Draft.ofNumbered("TU", place, Declared.UNDIRECTED, options);
        draft.countFromOne();
        List<String> names = Folders.numbers(1, graphOfNode.size());
        names.forEach(draft.links()::addNode);
        forEachLink(draft::addLink);
        draft.remark(
                "read its " + Phrases.count(graphOfNode.intStream().distinct().count(), "graph") + " as one");
        Map<String, List<String>> columns = new LinkedHashMap<>();
        addColumns("_node_labels.txt", "label", "#", columns);
        addColumns("_node_attributes.txt", "attribute", "", columns);
        long[] lines = LongStream.rangeClosed(1, names.size()).toArray();
        draft.describe(Side.SOURCE, new NodeData.Cells(place, names, lines, ',', columns, Map.of()));
        return draft;
    }

    /** The mark before each cell keeps a numbered class from being taken for a quantity. */
    private void addColumns(String suffix, String name, String mark, Map<String, List<String>> columns) {
        Path file = sibling(suffix);
        if (Files.exists(file)) {
            Folders.forEachRow(file, 0, (cells, lines) -> {
                for (int i = 0; i < cells.length; i++) {
                    columns.computeIfAbsent(name + " " + (i + 1), key -> new ArrayList<>())
                            .add(mark + cells[i]);
                }
            });
            Folders.requireRows(
                    file, columns.getOrDefault(name + " 1", List.of()).size(), graphOfNode.size());
        }
    }

    private void forEachLink(BiConsumer<Integer, Integer> action) {
        Folders.forEachRow(sibling("_A.txt"), 2, (cells, lines) -> {
            int u = lines.integer(cells[0], 1, graphOfNode.size(), "the node");
            int v = lines.integer(cells[1], 1, graphOfNode.size(), "the node");
            if (graphOfNode.getInt(u - 1) != graphOfNode.getInt(v - 1)) {
                throw lines.bad("the nodes " + u + " and " + v + " are in different graphs");
            }
            action.accept(u, v);
        });
    }

    private Path sibling(String suffix) {
        return indicator.resolveSibling(Folders.name(indicator).replace(INDICATOR, suffix));
    }
}
