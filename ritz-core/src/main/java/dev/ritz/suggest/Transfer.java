package dev.ritz.suggest;

import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.KeptColumns;
import dev.ritz.graph.LinkHistory;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeKinds;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.View;
import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.FloatArray;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Gives another network the form of the one that a model was trained on, so that its weights mean the same there. */
public final class Transfer {
    private static final double NEARLY_ALL = 0.8;

    private Transfer() {}

    /** What the model never saw is dropped. Labels and features that the other lacks are taken over by name. */
    static Network adapt(Network trained, Trainer trainer, Network given, Progress progress) {
        // A model that ignores types has lost the direction of mirrored links with them.
        Network other = trained.triples() == null
                        && given.triples() != null
                        && !trained.graph().directed()
                ? given.withGraph(given.graph().undirected())
                : given;
        int[] known = other.names().placesIn(trained.names());
        Network adapted = other.withGraph(withValuesLike(trained, other, progress));
        if (other.labels().isEmpty() && !trained.labels().isEmpty()) {
            adapted = adapted.withLabels(labelsOf(trained, known));
        }
        adapted = adapted.withKeptColumns(columnsLike(trained, other, known));
        adapted = withTypesLike(trained, adapted, known, progress);
        adapted = withFeaturesLike(trained, adapted, known, progress);
        Training.requireAccepted(trainer, View.of(adapted));
        return adapted;
    }

    /** A column that the other lacks is taken over by name. */
    private static KeptColumns columnsLike(Network trained, Network other, int[] known) {
        Map<String, List<String>> cells = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        cells.putAll(trained.keptColumns().select(known).cells());
        cells.putAll(other.keptColumns().cells());
        return new KeptColumns(cells);
    }

    /** Those of another network's links that a model's own has too. */
    static BitSet sharedLinks(Network trained, Network other) {
        int[] known = other.names().placesIn(trained.names());
        Pairs links = other.graph().links();
        BitSet shared = new BitSet(links.size());
        for (int link = 0; link < links.size(); link++) {
            int u = known[links.source(link)];
            int v = known[links.target(link)];
            shared.set(link, u >= 0 && v >= 0 && trained.graph().joins(u, v));
        }
        return shared;
    }

    /** Refuses what looks like a file of the latest links alone: its nodes are nearly all the model's, and most of that one's links are absent. */
    public static void requireWholeHistory(Network trained, Network other) {
        int[] known = other.names().placesIn(trained.names());
        int lacking = trained.graph().linkCount() - sharedLinks(trained, other).cardinality();
        if (Arrays.stream(known).filter(node -> node >= 0).count() >= NEARLY_ALL * known.length
                && 2L * lacking > trained.graph().linkCount()) {
            throw new BadInputException(Message.of(
                    "The new graph is about the model's own nodes, but lacks %s of its %s links, so those could be suggested again. To add links to the model, use ritz update; to answer from this graph alone, give {replace-graph}.",
                    String.format(Locale.ROOT, "%,d", lacking),
                    String.format(Locale.ROOT, "%,d", trained.graph().linkCount())));
        }
    }

    private static Network withTypesLike(Network trained, Network other, int[] known, Progress progress) {
        Triples wanted = trained.triples();
        Triples given = other.triples();
        if (!keeps(wanted != null, given != null, "type", progress) || wanted == null || given == null) {
            return other.withTriples(null);
        }
        return given.kinds().names().isEmpty()
                ? other.withTriples(given.withKinds(NodeKinds.of(Arrays.stream(known)
                        .mapToObj(node -> node < 0 ? "" : wanted.kinds().nameOf(node))
                        .toList())))
                : other;
    }

    private static List<String> labelsOf(Network network, int[] nodes) {
        return Arrays.stream(nodes)
                .mapToObj(node -> node < 0 ? "" : network.labels().get(node))
                .toList();
    }

    private static Graph withValuesLike(Network trained, Network given, Progress progress) {
        Graph old = trained.graph();
        Graph other = given.graph();
        if (!old.groups().isEmpty() && other.groups().isEmpty()) {
            throw new BadInputException(
                    Message.of(
                            "The model was trained on groups, and the new graph has single links; read it with {member-column}."));
        }
        requireSame(old.directed(), other.directed(), "directed");
        requireSame(old.twoSided(), other.twoSided(), "bipartite");
        LinkValues has = other.values();
        boolean eachOnce = trained.readSettings().weightsAreCounts() && !has.weighted();
        boolean weighted = keeps(old.values().weighted(), has.weighted() || eachOnce, "weight", progress);
        boolean atOnce = !has.timed() && given.readSettings().values().containsKey("time-column");
        boolean timed = keeps(
                old.values().timed(), has.timed() || (atOnce && old.values().timed()), "time", progress);
        if (weighted == has.weighted() && timed == has.timed()) {
            return other;
        }
        FloatArray weights = FloatArray.of(weighted ? other.linkCount() : 0, has::weight);
        DoubleArray none = DoubleArray.of(timed && !has.timed() ? other.linkCount() : 0, link -> 0);
        LinkValues values = timed && has.timed()
                ? new LinkValues(weights, has.firstTimes(), has.lastTimes(), LinkHistory.NONE)
                : new LinkValues(weights, none, none, LinkHistory.NONE);
        return new Graph(other.nodes(), other.directed(), other.links(), values)
                .withGroups((timed ? other : other.withoutTimes()).groups());
    }

    private static void requireSame(boolean trained, boolean other, String setting) {
        if (trained != other) {
            throw new BadInputException(Message.of(
                    "The model was trained %s %s, and the new graph must be read in the same way.",
                    trained ? "with" : "without", Message.setting(setting)));
        }
    }

    private static boolean keeps(boolean trained, boolean other, String value, Progress progress) {
        if (other && !trained) {
            progress.note("The model was trained without " + value + "s, so those of the new graph are not used.");
        }
        if (trained && !other) {
            throw new BadInputException(Message.of(
                    "The model was trained with %ss, and the new graph has none; name their column with %s.",
                    value, Message.setting(value + "-column")));
        }
        return trained;
    }

    private static Network withFeaturesLike(Network trained, Network other, int[] known, Progress progress) {
        NodeFeatures wanted = trained.nodeFeatures();
        NodeFeatures given = other.nodeFeatures();
        if (wanted == null) {
            if (given != null) {
                progress.note("The model was trained without features, so those of the new graph are not used.");
            }
            return other.withFeatures(null);
        }
        if (given != null) {
            if (!given.encoding().equals(wanted.encoding())) {
                throw new BadInputException("The new graph's features were not made as the model's were; read it with"
                        + " ReadOptions.withFeatureEncoding(model.network().encoding()).");
            }
            return other;
        }
        // A side that never had features lacks nothing.
        FeatureEncoding encoding = wanted.encoding();
        Nodes nodes = other.graph().nodes();
        int[] described = IntStream.range(0, known.length)
                .filter(node -> (nodes.side(node) == Side.SOURCE ? encoding.sources() : encoding.targets()).width() > 0)
                .toArray();
        long strangers =
                Arrays.stream(described).filter(node -> known[node] < 0).count();
        Message table = Message.setting(encoding.sources().width() == 0 ? "target-nodes" : "nodes");
        if (strangers == described.length) {
            throw new BadInputException(Message.of(
                    "The model was trained with node features and knows none of these nodes; give theirs with %s.",
                    table));
        }
        if (strangers > 0) {
            progress.note(Message.of(
                    "The model has no features for %s of the new graph's nodes; %s gives them.", strangers, table));
        }
        return other.withFeatures(wanted.select(known));
    }
}
