package dev.ritz.suggest;

import dev.ritz.evidence.BestNodes;
import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Lazy;
import dev.ritz.support.Message;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds a network's nodes by name, or else by a label that only one has. Safe to share among threads. */
public final class Directory {
    private static final int NEAREST = 3;
    /** Names are compared by this many characters, which bounds the cost of a refusal. */
    private static final int COMPARED = 40;

    private final Network network;
    private final Lazy<Map<Label, Integer>> byLabel = new Lazy<>();
    private final Lazy<Boolean> namesApart = new Lazy<>();

    /** That of the network before its changes, whose indexes this one shares; itself if there were none. */
    private final Directory first;

    private record Label(Side side, String text) {}

    public Directory(Network network) {
        this.network = network;
        first = this;
    }

    private Directory(Network changed, Directory first) {
        network = changed;
        this.first = first;
    }

    /** For this network after some changes. */
    public Directory after(Network changed) {
        return new Directory(changed, first);
    }

    /** The side on which the partners of a side's nodes are. */
    public Side opposite(Side side) {
        return network.graph().twoSided() && side == Side.SOURCE ? Side.TARGET : Side.SOURCE;
    }

    /** Refuses the target side of a graph that has only one. */
    public void requireSide(Side side) {
        if (side == Side.TARGET && !network.graph().twoSided() && network.triples() == null) {
            throw new BadInputException(
                    Message.of("{side} target needs a graph with two sides or typed links; see {bipartite}."));
        }
    }

    /** The node, or -1. Where no name is on both sides of a graph, it may be on the other side. */
    public int find(Side side, String name) {
        int node = findOn(side, name);
        return node < 0 && network.graph().twoSided() && namesApart.get(this::areNamesApart)
                ? findOn(opposite(side), name)
                : node;
    }

    private boolean areNamesApart() {
        Nodes nodes = network.graph().nodes();
        IntPredicate own = node -> network.names()
                        .find(
                                nodes.side(node) == Side.SOURCE ? Side.TARGET : Side.SOURCE,
                                network.names().name(node))
                < 0;
        return first.equals(this)
                ? nodesOn(Side.TARGET).allMatch(own)
                : first.namesApart.get(first::areNamesApart) && nodes.added().allMatch(own);
    }

    /** The change with the names of the nodes that it gives by their labels, and with its type as the network spells it. */
    public Change byName(Change change) {
        List<String> names = IntStream.range(0, change.names().size())
                .mapToObj(i -> {
                    int node = findOn(change.sideOf(i), change.names().get(i));
                    return node < 0 ? change.names().get(i) : network.names().name(node);
                })
                .toList();
        int type = findType(change.type());
        return new Change(
                change.action(),
                names,
                change.side(),
                type < 0 ? change.type() : network.typeName(type),
                change.weight(),
                change.time());
    }

    /** The node on this side itself, or -1. */
    public int findOn(Side side, String name) {
        int node = network.names().find(side, name);
        if (node >= 0 || network.labels().isEmpty()) {
            return node;
        }
        int labelled = first.byLabel
                .get(first::indexLabels)
                .getOrDefault(new Label(held(side), NodeNames.normalise(name)), -1);
        return labelled < 0 || network.graph().nodes().isRemoved(labelled) ? -1 : labelled;
    }

    /**
     * The node.
     *
     * @throws UnknownNodeException with the nearest names
     */
    public int require(Side side, String name) {
        int node = find(side, name);
        if (node < 0) {
            throw unknown(side, name);
        }
        return node;
    }

    public int[] require(Side side, List<String> names) {
        return names.stream().mapToInt(name -> require(side, name)).toArray();
    }

    /** The nodes, which must be on this side itself. */
    public int[] requireOn(Side side, List<String> names) {
        for (String name : names) {
            if (findOn(side, name) < 0) {
                throw unknown(side, name);
            }
        }
        return require(side, names);
    }

    /** The type of a name, or else of the only one that differs just in letter case; {@link Ask#ANY} for an empty name. */
    public int type(String name) {
        Triples triples = network.triples();
        if (name.isEmpty()) {
            return Ask.ANY;
        }
        if (triples == null) {
            throw new BadInputException(Message.of(
                    "This model knows no types of links, so it cannot be asked for '%s'; read the graph with {type-column},"
                            + " for a model that uses types.",
                    name));
        }
        int type = findType(name);
        if (type < 0) {
            List<String> nearest = triples.types().names().stream()
                    .sorted(Comparator.comparingDouble(known -> distance(fold(name), fold(known))))
                    .limit(NEAREST)
                    .toList();
            throw new BadInputException(
                    "There is no type named '" + name + "'; the nearest names are " + quoted(nearest) + ".");
        }
        return type;
    }

    public boolean hasType(String name) {
        return name.isEmpty() || findType(name) >= 0;
    }

    private int findType(String name) {
        Triples triples = network.triples();
        if (triples == null || triples.types().find(name) >= 0) {
            return triples == null ? -1 : triples.types().find(name);
        }
        List<String> alike =
                triples.types().names().stream().filter(name::equalsIgnoreCase).toList();
        return alike.size() == 1 ? triples.types().find(alike.get(0)) : -1;
    }

    /** Refuses two nodes that no link can join. */
    public void requireLinkable(int source, int target) {
        boolean typedLoop = source == target
                && network.triples() != null
                && !network.graph().twoSided();
        if (!typedLoop && !network.graph().nodes().canLink(source, target)) {
            throw new BadInputException("'" + network.names().name(source) + "' cannot be linked with "
                    + (source == target
                            ? "itself."
                            : "'" + network.names().name(target) + "', which is on the same side."));
        }
    }

    private Map<Label, Integer> indexLabels() {
        Map<Label, Integer> index = new HashMap<>();
        for (int node = 0; node < network.labels().size(); node++) {
            if (!label(node).isEmpty()) {
                index.merge(new Label(network.graph().nodes().side(node), label(node)), node, (first, second) -> -1);
            }
        }
        return index;
    }

    private String label(int node) {
        return NodeNames.normalise(network.label(node));
    }

    private IntStream nodesOn(Side side) {
        return network.graph().nodes().on(held(side));
    }

    /** The tails of typed links are among the same nodes as their heads. */
    private Side held(Side side) {
        return network.graph().twoSided() ? side : Side.SOURCE;
    }

    /** Why {@link #find} found nothing. It reads every name. */
    public UnknownNodeException unknown(Side side, String name) {
        String wanted = NodeNames.normalise(name);
        List<String> sharing = nodesOn(side)
                .filter(node -> !wanted.isEmpty() && label(node).equals(wanted))
                .mapToObj(network.names()::name)
                .sorted()
                .limit(NEAREST)
                .toList();
        if (!sharing.isEmpty()) {
            return new UnknownNodeException(
                    "Several nodes have the label '" + name + "'; ask by name, as in " + quoted(sharing) + ".",
                    sharing);
        }
        List<String> nearest = nearest(side, wanted);
        String kind = network.graph().twoSided() ? side.word() : "node";
        String elsewhere =
                network.graph().twoSided() && find(opposite(side), name) >= 0 ? " (the other side has one)" : "";
        return new UnknownNodeException(
                "There is no " + kind + " named '" + name + "'" + elsewhere + "; the nearest names are "
                        + quoted(nearest) + ".",
                nearest);
    }

    private static String quoted(List<String> names) {
        return "'" + String.join("', '", names) + "'";
    }

    private List<String> nearest(Side side, String name) {
        String wanted = fold(name);
        BestNodes best = new BestNodes(NEAREST, node -> true);
        nodesOn(side).forEach(node -> best.offer(node, -distance(wanted, fold(closerName(wanted, node)))));
        return Arrays.stream(best.nodes())
                .mapToObj(node -> closerName(wanted, node))
                .toList();
    }

    private String closerName(String wanted, int node) {
        String name = network.names().name(node);
        String label = label(node);
        return !label.isEmpty() && distance(wanted, fold(label)) < distance(wanted, fold(name)) ? label : name;
    }

    private static String fold(String name) {
        return name.substring(0, Math.min(COMPARED, name.length())).toLowerCase(Locale.ROOT);
    }

    /** Levenshtein's distance, except that letters missing from the end of what was typed cost little. */
    private static float distance(String typed, String known) {
        float[] row = new float[known.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= typed.length(); i++) {
            float diagonal = row[0];
            float skip = i == typed.length() ? 0.1f : 1;
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                float replaced = diagonal + (typed.charAt(i - 1) == known.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j] + 1, row[j - 1] + skip));
            }
        }
        return row[known.length()];
    }
}
