package dev.ritz.store;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Groups;
import dev.ritz.graph.KeptColumns;
import dev.ritz.graph.LinkHistory;
import dev.ritz.graph.LinkTypes;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeKinds;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.ReadSettings;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.View;
import dev.ritz.store.archive.Entries;
import dev.ritz.store.archive.GraphTensors;
import dev.ritz.store.archive.Numbers.Doubles;
import dev.ritz.store.archive.Numbers.Floats;
import dev.ritz.store.archive.Numbers.Ints;
import dev.ritz.store.archive.Safetensors;
import dev.ritz.store.archive.SparseTensors;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** A network's part of a model file of format 2. Nodes are in key order throughout. */
final class NetworkEntries {
    private static final String NAMES = "names.json";
    private static final String GRAPH = "graph.safetensors";
    private static final String HISTORY = "history.safetensors";
    private static final String COLUMNS = "columns.json";
    private static final String GROUPS = "groups.safetensors";
    private static final String TRIPLES = "triples.safetensors";
    private static final String TYPES = "types.json";
    private static final String FEATURES = "features.safetensors";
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
                    GraphTensors.digest(network));
        }
    }

    record Names(List<String> sources, List<String> targets, List<String> labels) {}

    record Columns(SortedMap<String, List<String>> cells) {}

    record Types(List<Integer> mirrors, List<String> kinds) {}

    record Reading(Map<String, String> values, boolean weightsAreCounts) {}

    private NetworkEntries() {}

    static void write(Network network, Entries.Writer out) throws IOException {
        NodeNames names = network.names();
        NodeFeatures features = network.nodeFeatures();
        LinkHistory history = network.graph().values().history();
        out.json(NAMES, new Names(names.on(Side.SOURCE), names.on(Side.TARGET), network.labels()));
        out.tensors(GRAPH, GraphTensors.of(network.graph()));
        out.tensors(
                HISTORY,
                new Safetensors()
                        .put("links", new Ints(history.links()))
                        .put("times", new Doubles(history.times()))
                        .put("weights", new Floats(history.weights())));
        for (Map.Entry<Negatives.Kind, Triples> kind :
                network.negatives().byKind().entrySet()) {
            out.tensors(entryOf(kind.getKey()), tensorsOf(kind.getValue()));
        }
        out.json(COLUMNS, new Columns(network.keptColumns().cells()));
        Groups groups = network.graph().groups();
        if (!groups.isEmpty()) {
            out.tensors(GROUPS, SparseTensors.of(groups.members()).put("times", new Doubles(groups.times())));
        }
        Triples triples = network.triples();
        if (triples != null) {
            out.json(TYPES, new Types(triples.types().mirrors(), triples.kinds().names()));
            out.tensors(TRIPLES, tensorsOf(triples));
        }
        if (features != null) {
            out.tensors(FEATURES, SparseTensors.of(features.matrix()).put("cells", new Doubles(features.cells())));
            out.json(ENCODING, SavedEncoding.of(features.encoding()));
        }
        out.json(
                READING,
                new Reading(
                        network.readSettings().values(), network.readSettings().weightsAreCounts()));
    }

    private static String entryOf(Negatives.Kind kind) {
        return switch (kind) {
            case DISLIKE -> "dislikes.safetensors";
            case NON_LINK -> "non-links.safetensors";
            case TOO_LIGHT -> "too-light.safetensors";
        };
    }

    private static Safetensors tensorsOf(Triples links) {
        return GraphTensors.of(links.ends(), links.values())
                .put(
                        "types",
                        new Ints(IntStream.range(0, links.size())
                                .map(links::type)
                                .toArray()))
                .put("kinds", new Ints(links.kinds().ofNodes()));
    }

    static Network read(Entries.Reader in, Facts facts) throws IOException {
        Names saved = in.json(NAMES, Names.class);
        NodeNames names =
                facts.twoSided() ? NodeNames.twoSided(saved.sources(), saved.targets()) : NodeNames.of(saved.sources());
        Safetensors states = in.tensors(HISTORY);
        LinkHistory history = new LinkHistory(
                states.get("links", Ints.class).values(),
                states.get("times", Doubles.class).values(),
                states.get("weights", Floats.class).values());
        Reading reading = in.json(READING, Reading.class);
        Graph graph = GraphTensors.graph(in.tensors(GRAPH), names.nodes(), facts.directed(), history);
        Network network = new Network(
                        facts.groups() > 0 ? graph.withGroups(groups(in.tensors(GROUPS), graph)) : graph,
                        names,
                        saved.labels(),
                        facts.features() > 0 || in.has(FEATURES) ? features(in, facts.features()) : null)
                .withTriples(facts.types().isEmpty() ? null : triples(in, names.nodes(), facts.types()))
                .withKeptColumns(new KeptColumns(in.json(COLUMNS, Columns.class).cells()))
                .withReadSettings(new ReadSettings(reading.values(), reading.weightsAreCounts()));
        Map<Negatives.Kind, Triples> negatives = new EnumMap<>(Negatives.Kind.class);
        for (Negatives.Kind kind : Negatives.Kind.values()) {
            if (in.has(entryOf(kind))) {
                negatives.put(kind, triples(in.tensors(entryOf(kind)), names.nodes(), network.linkTypes(), List.of()));
            }
        }
        return network.withNegatives(new Negatives(negatives));
    }

    private static Triples triples(Entries.Reader in, Nodes nodes, List<String> names) throws IOException {
        Types types = in.json(TYPES, Types.class);
        return triples(in.tensors(TRIPLES), nodes, new LinkTypes(names, types.mirrors()), types.kinds());
    }

    private static Triples triples(Safetensors saved, Nodes nodes, LinkTypes types, List<String> kinds) {
        return new Triples(
                nodes,
                types,
                new NodeKinds(kinds, saved.get("kinds", Ints.class).values()),
                GraphTensors.pairs(saved),
                saved.get("types", Ints.class).values(),
                GraphTensors.values(saved, LinkHistory.NONE));
    }

    private static NodeFeatures features(Entries.Reader in, int width) throws IOException {
        Safetensors saved = in.tensors(FEATURES);
        return new NodeFeatures(
                in.json(ENCODING, SavedEncoding.class).toEncoding(),
                SparseTensors.read(saved, width),
                saved.get("cells", Doubles.class).values());
    }

    private static Groups groups(Safetensors saved, Graph graph) {
        return new Groups(
                SparseTensors.read(saved, graph.nodeCount()),
                saved.get("times", Doubles.class).values(),
                /* inferred= */ false);
    }
}
