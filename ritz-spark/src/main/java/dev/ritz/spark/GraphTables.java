package dev.ritz.spark;

import dev.ritz.features.ColumnType;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeKinds;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.io.columns.TypeNames;
import dev.ritz.sampling.GraphSize;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** The tables of one graph. Creating it checks them before it starts a job; {@link #gather} makes a network. */
final class GraphTables {
    private final Dataset<Row> edges;
    private final TrainingParams params;
    private final LinkLayout layout;
    private final Map<Side, NodeTable> nodeTables = new TreeMap<>();

    GraphTables(Dataset<Row> edges, TrainingParams params) {
        this.edges = edges;
        this.params = params;
        for (Side side : Side.values()) {
            String name = side == Side.SOURCE ? params.getNodeTable() : params.getTargetNodeTable();
            if (!name.isEmpty()) {
                nodeTables.put(side, new NodeTable(edges.sparkSession().table(name), name, side, params));
            }
        }
        if (!params.getNodeLabelCol().isEmpty() && nodeTables.values().stream().noneMatch(NodeTable::labelled)) {
            throw new IllegalArgumentException(
                    "No node table has a column named '" + params.getNodeLabelCol() + "' (nodeLabelCol).");
        }
        layout = new LinkLayout(edges, params);
        if (!layout.twoSided() && nodeTables.containsKey(Side.TARGET)) {
            throw new BadInputException(Message.of("{target-nodes} needs a graph with two sides; set {bipartite}."));
        }
    }

    LinkLayout layout() {
        return layout;
    }

    /** The type that holds the ids of all the nodes that may stand at one end of a link. */
    IdType idType(Side end) {
        List<Side> ends = layout.twoSided() ? List.of(end) : List.of(Side.values());
        IdType widest = IdType.INT;
        for (Side side : ends) {
            String column = layout.end(side);
            widest = widest.orWider(IdType.holding(edges.schema().apply(column).dataType()));
            NodeTable table = nodeTables.get(side);
            widest = table == null ? widest : widest.orWider(table.idType());
        }
        return widest;
    }

    /**
     * The network that the command line would read from the same rows.
     *
     * @param admit hears the graph's size before each part of it comes to the driver, and may refuse it
     */
    Network gather(Consumer<Footprint> admit) {
        try (Cache cache = new Cache()) {
            LinkTable links = LinkTable.read(edges, layout, Invalid.of(params), cache);
            Map<Side, NodeRows> described = new TreeMap<>();
            nodeTables.forEach((side, table) -> described.put(side, table.read(cache)));
            Size size = new Size(admit);
            try (Numbering numbering =
                    new Numbering(edges.sparkSession().sparkContext(), names(links, described, size))) {
                Network bare = graph(links, numbering, size);
                return described.isEmpty() ? bare : describe(bare, described, numbering, size);
            }
        }
    }

    private NodeNames names(LinkTable links, Map<Side, NodeRows> described, Size size) {
        Dataset<Row> sources = withListed(links.ends(Side.SOURCE), described.get(Side.SOURCE));
        Dataset<Row> targets = withListed(links.ends(Side.TARGET), described.get(Side.TARGET));
        if (!layout.twoSided()) {
            try (Blocks<Texts> all = Numbering.inOrder(sources.union(targets), Side.SOURCE)) {
                size.addNodes(all);
                return NodeNames.of(Numbering.take(all));
            }
        }
        try (Blocks<Texts> first = Numbering.inOrder(sources, Side.SOURCE);
                Blocks<Texts> second = Numbering.inOrder(targets, Side.TARGET)) {
            size.addNodes(first);
            size.addNodes(second);
            return NodeNames.twoSided(Numbering.take(first), Numbering.take(second));
        }
    }

    private static Dataset<Row> withListed(Dataset<Row> names, @Nullable NodeRows listed) {
        return listed == null ? names : names.union(listed.names());
    }

    private Network graph(LinkTable links, Numbering numbering, Size size) {
        if (!layout.typeName().isEmpty()) {
            size.addLinks(links.count(), layout.weighted());
            return links.mergeTyped(numbering.names(), params.getMinWeight());
        }
        try (Blocks<LinkBlock> blocks = links.merge(numbering)) {
            long count = blocks.total(LinkBlock::size);
            if (count == 0) {
                throw new IllegalArgumentException("The graph has no links, so there is nothing to learn from.");
            }
            boolean weighted = layout.weighted() || blocks.total(block -> block.repeated() ? 1 : 0) > 0;
            size.addLinks(count, weighted);
            return LinkBlock.join(blocks, (int) count, numbering.names(), layout, params.getMinWeight(), weighted);
        }
    }

    private Network describe(Network bare, Map<Side, NodeRows> tables, Numbering numbering, Size size) {
        List<Description> sides = new ArrayList<>();
        for (Side side : Side.values()) {
            NodeRows table = tables.get(side);
            sides.add(
                    table == null
                            ? Description.none(numbering.names().nodes(), side)
                            : table.describe(numbering, size::addFeatures));
        }
        List<String> labels = params.getNodeLabelCol().isEmpty()
                ? List.of()
                : sides.stream().flatMap(side -> side.labels().stream()).toList();
        NodeFeatures features =
                NodeFeatures.ofSides(sides.get(0).rows(), sides.get(1).rows());
        Triples triples = bare.triples();
        return bare.withLabels(labels)
                .withFeatures(features.encoding().width() == 0 ? null : features)
                .withTriples(triples == null ? null : triples.withKinds(kindsIn(features)));
    }

    /** From the categories that are named for them. */
    private static NodeKinds kindsIn(NodeFeatures features) {
        int[] columns = IntStream.range(0, features.columns().size())
                .filter(at -> features.columns().get(at).type() == ColumnType.CATEGORY
                        && TypeNames.namesKinds(features.columns().get(at).name()))
                .toArray();
        return NodeKinds.of(IntStream.range(0, features.rows())
                .mapToObj(node -> Arrays.stream(columns)
                        .filter(column -> !Double.isNaN(features.cell(node, column)))
                        .mapToObj(column -> features.columns().get(column).spell(features.cell(node, column)))
                        .findFirst()
                        .orElse(""))
                .toList());
    }

    /** The graph's size as far as it is known. */
    private final class Size {
        private final Consumer<Footprint> admit;
        private final boolean timed = layout.timed();
        private long nodes;
        private long links;
        private long stored;
        private boolean weighted;
        private int featureColumns;
        private long featureEntries;

        Size(Consumer<Footprint> admit) {
            this.admit = admit;
        }

        void addNodes(Blocks<Texts> names) {
            nodes += names.total(Texts::size);
            add(names.total(Texts::length));
        }

        void addLinks(long count, boolean withWeights) {
            links = count;
            weighted = withWeights;
            add(count * (Long.BYTES + (weighted ? Float.BYTES : 0) + (timed ? 2 * Double.BYTES : 0)));
        }

        void addFeatures(int columns, long entries) {
            featureColumns += columns;
            featureEntries += entries;
            add(entries * (Integer.BYTES + Float.BYTES));
        }

        private void add(long bytes) {
            stored += bytes;
            Footprint.requireCountable(nodes, links);
            GraphSize graph = new GraphSize(
                    (int) nodes, (int) links, layout.directed(), weighted, timed, featureColumns, featureEntries);
            admit.accept(new Footprint(params.getModelName(), graph, stored));
        }
    }
}
