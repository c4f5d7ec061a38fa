package dev.ritz.store;

import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Groups;
import dev.ritz.graph.KeptColumns;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.ReadSettings;
import dev.ritz.graph.Triples;
import dev.ritz.kernel.Table;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.View;
import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.IntArray;
import dev.ritz.storage.TextArray;
import dev.ritz.store.archive.EntryReader;
import dev.ritz.store.archive.EntryWriter;
import dev.ritz.store.archive.GraphDigest;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A network's part of a model file of format 2. Nodes are in key order throughout. */
final class NetworkEntries {
    private static final String ARRAYS = "network.safetensors";
    private static final String COLUMNS = "columns.json";
    private static final String TYPES = "types.json";

    private static final String ENCODING = "encoding.json";
    private static final String READING = "reading.json";

    /**
     * What a manifest says of the network.
     */
    record Facts(
            int nodes,
            int links,
            boolean directed,
            boolean twoSided,
            boolean weighted,
            boolean timed,
            int groups,
            List<String> types,
            int features,
            String digest) {
        static Facts of(Network network) {
            GraphSize graph = GraphSize.of(View.of(network.withTriples(null)));
            return new Facts(
                    graph.nodes(),
                    graph.links(),
                    graph.directed(),
                    network.graph().twoSided(),
                    graph.weighted(),
                    graph.timed(),
                    network.graph().groups().count(),
                    network.triples() == null
                            ? List.of()
                            : View.of(network).typed().types().names(),
                    graph.featureColumns(),
                    GraphDigest.of(network));
        }
    }

    record Columns(List<String> names) {}

    record Types(List<String> names, List<Integer> mirrors, List<String> kinds) {}

    record Reading(Map<String, String> values, boolean weightsAreCounts) {}

    private NetworkEntries() {}

    static void write(Network network, EntryWriter out) throws IOException {
        out.table(ARRAYS, arraysOf(network));
        out.json(COLUMNS, new Columns(List.copyOf(network.keptColumns().cells().keySet())));
        Triples triples = network.triples();
        if (triples != null) {
            out.json(
                    TYPES,
                    new Types(
                            triples.types().names(),
                            triples.types().mirrors(),
                            triples.kinds().names()));
        }
        FeatureEncoding encoding = network.encoding();
        if (encoding != null) {
            out.json(ENCODING, SavedEncoding.of(encoding));
        }
        out.json(
                READING,
                new Reading(
                        network.readSettings().values(), network.readSettings().weightsAreCounts()));
    }

    private static Table arraysOf(Network network) {
        Nodes nodes = network.names().nodes();
        Table table = Table.EMPTY
                .with("names", network.names().all())
                .with("keys", nodes.keys())
                .with(
                        "sides",
                        nodes.twoSided()
                                ? IntArray.wrap(nodes.sourceCount(), nodes.count() - nodes.sourceCount())
                                : IntArray.wrap(nodes.count()))
                .with("labels", TextArray.copyOf(network.labels()))
                .with("links", GraphArrays.of(network.graph()));
        int column = 0;
        for (List<String> cells : network.keptColumns().cells().values()) {
            table = table.with("columns." + column++, TextArray.copyOf(cells));
        }
        for (Map.Entry<Negatives.Kind, Triples> kind :
                network.negatives().byKind().entrySet()) {
            table = table.with(nameOf(kind.getKey()), GraphArrays.of(kind.getValue()));
        }
        Groups groups = network.graph().groups();
        if (!groups.isEmpty()) {
            table = table.with("groups.members", groups.members())
                    .with("groups.times", DoubleArray.wrap(groups.times()));
        }
        Triples triples = network.triples();
        NodeFeatures features = network.nodeFeatures();
        table = triples == null ? table : table.with("triples", GraphArrays.of(triples));
        return features == null
                ? table
                : table.with("features.rows", features.matrix())
                        .with("features.cells", DoubleArray.wrap(features.cells()));
    }

    private static String nameOf(Negatives.Kind kind) {
        return switch (kind) {
            case DISLIKE -> "dislikes";
            case NON_LINK -> "non-links";
            case TOO_LIGHT -> "too-light";
        };
    }

    static Network read(EntryReader in) throws IOException {
        Table saved = in.table(ARRAYS);
        IntArray sides = saved.ints("sides");
        NodeNames names = new NodeNames(saved.texts("names"), saved.longs("keys"), sides.get(0), sides.size() > 1);
        Reading reading = in.json(READING, Reading.class);
        Network network = new Network(
                        graph(saved, names.nodes()), names, saved.texts("labels"), features(in, saved.part("features")))
                .withTriples(triples(in, saved.part("triples"), names.nodes()))
                .withKeptColumns(columns(in.json(COLUMNS, Columns.class).names(), saved))
                .withReadSettings(new ReadSettings(reading.values(), reading.weightsAreCounts()));
        Map<Negatives.Kind, Triples> negatives = new EnumMap<>(Negatives.Kind.class);
        for (Negatives.Kind kind : Negatives.Kind.values()) {
            Table own = saved.part(nameOf(kind));
            if (!own.isEmpty()) {
                negatives.put(kind, GraphArrays.triples(own, names.nodes(), network.linkTypes(), List.of()));
            }
        }
        return network.withNegatives(new Negatives(negatives));
    }

    private static Graph graph(Table saved, Nodes nodes) {
        Graph graph = GraphArrays.graph(saved.part("links"), nodes);
        Table groups = saved.part("groups");
        return groups.isEmpty()
                ? graph
                : graph.withGroups(new Groups(
                        groups.sparse("members"), groups.doubles("times").toArray(), /* inferred= */ false));
    }

    private static KeptColumns columns(List<String> names, Table saved) {
        return new KeptColumns(IntStream.range(0, names.size())
                .boxed()
                .collect(Collectors.toMap(names::get, column -> saved.texts("columns." + column))));
    }

    private static @Nullable Triples triples(EntryReader in, Table saved, Nodes nodes) throws IOException {
        if (saved.isEmpty()) {
            return null;
        }
        Types types = in.json(TYPES, Types.class);
        return GraphArrays.triples(saved, nodes, new LinkTypes(types.names(), types.mirrors()), types.kinds());
    }

    private static @Nullable NodeFeatures features(EntryReader in, Table saved) throws IOException {
        return saved.isEmpty()
                ? null
                : new NodeFeatures(
                        in.json(ENCODING, SavedEncoding.class).toEncoding(),
                        saved.sparse("rows"),
                        saved.doubles("cells").toArray());
    }
}
