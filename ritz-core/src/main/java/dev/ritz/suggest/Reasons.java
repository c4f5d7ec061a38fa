package dev.ritz.suggest;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Groups;
import dev.ritz.graph.Network;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.ReadSettings;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A short phrase for a suggested link. It states facts of the graph that speak for the link, not the model's workings.
 * Counts are exact, or say "at least" where a hub would make them dear.
 */
final class Reasons {
    /** Look-ups for one count: the budget of one step of a walk, so that a reason costs less than its ranking. */
    static final int BUDGET = 10_000;

    /** As many names as fit in a short phrase. */
    private static final int NAMED_NEIGHBOURS = 3;
    /** People are on these, and in any other group. */
    private static final Set<String> WORKED_ON =
            Set.of("paper", "article", "project", "team", "album", "song", "track");

    private final Network network;
    private final Adjacency around;
    private final @Nullable ColumnReasons columns;

    /** The nodes below this have rows that {@link #columns} knows. */
    private final int described;

    Reasons(Network network) {
        this(network, columnsOf(network), network.graph().nodeCount());
    }

    private Reasons(Network network, @Nullable ColumnReasons columns, int described) {
        this.network = network;
        around = network.graph().neighbours();
        this.columns = columns;
        this.described = described;
    }

    private static @Nullable ColumnReasons columnsOf(Network network) {
        NodeFeatures features = network.nodeFeatures();
        return features == null ? null : new ColumnReasons(network.graph(), features, network::shown);
    }

    /** For this network after some changes. */
    Reasons after(Network changed) {
        return new Reasons(changed, columns, described);
    }

    /** A link can only be suggested as a repeat. */
    String why(int node, int partner) {
        int link = network.graph().linkIndex(node, partner);
        if (link >= 0) {
            return meetings(node, partner, link);
        }
        List<String> facts = new ArrayList<>();
        if (network.graph().hasLink(partner, node)) {
            facts.add(shown(partner) + " already links to " + shown(node));
        }
        Optional<ColumnReasons> rows = Optional.ofNullable(columns).filter(own -> Math.max(node, partner) < described);
        rows.flatMap(own -> own.place(node, partner)).ifPresent(facts::add);
        if (!network.graph().twoSided()) {
            sharedNeighbours(node, partner).ifPresent(facts::add);
        }
        boolean linksSayLittle = facts.isEmpty();
        if (linksSayLittle) {
            pathsOfThree(node, partner).ifPresent(facts::add);
        }
        rows.flatMap(own -> own.matches(node, partner)).ifPresent(facts::add);
        if (linksSayLittle) {
            rows.flatMap(own -> own.words(node, partner)).ifPresent(facts::add);
        }
        if (facts.isEmpty()) {
            rows.flatMap(own -> own.likeNeighbours(node, partner).or(() -> own.likeNeighbours(partner, node)))
                    .ifPresent(facts::add);
        }
        return facts.isEmpty() ? popularity(partner) : String.join("; ", facts);
    }

    private String meetings(int u, int v, int link) {
        Graph graph = network.graph();
        Groups groups = graph.groups();
        int count = groups.isEmpty()
                ? graph.values().eventCount(link)
                : (int) Math.max(
                        1,
                        groups.of(u).filter(group -> groups.contains(group, v)).count());
        boolean grown = link >= graph.values().appended().from();
        String met = groups.isEmpty()
                ? (count == 1 ? "once before" : count(count, false, "time") + " before")
                : "together in " + count(count, grown, noun(ReadSettings.GROUP_NOUN, "group"));
        return !graph.values().timed()
                ? met
                : met
                        + (count == 1 ? ", " : ", last ")
                        + (network.readSettings().timesAreDates() ? "on " : "at ")
                        + network.readSettings().spell(graph.values().lastTime(link));
    }

    /** Names those with the fewest links, since a shared hub says little. */
    private Optional<String> sharedNeighbours(int u, int v) {
        IntArrayList shared = shared(u, v, BUDGET);
        if (shared.isEmpty()) {
            return Optional.empty();
        }
        String named = shared.intStream()
                .boxed()
                .sorted(Comparator.comparingInt(around::degree))
                .limit(NAMED_NEIGHBOURS)
                .map(this::shown)
                .collect(Collectors.joining(", "));
        String noun = "shared " + noun(ReadSettings.MEMBER_NOUN, "neighbour");
        return Optional.of(count(shared.size(), cost(u, v) > BUDGET, noun) + groupsWith(shared, u, v) + ": " + named);
    }

    /** Counts the groups in which a shared neighbour met either end, and says since when. */
    private String groupsWith(IntArrayList shared, int u, int v) {
        Groups groups = network.graph().groups();
        IntSet met = new IntOpenHashSet();
        int left = BUDGET;
        for (int group :
                IntStream.concat(groups.of(u), groups.of(v)).limit(BUDGET).toArray()) {
            for (int i = 0; i < shared.size() && !met.contains(group) && left-- > 0; i++) {
                if (groups.contains(group, shared.getInt(i))) {
                    met.add(group);
                }
            }
        }
        if (met.isEmpty()) {
            return "";
        }
        String noun = noun(ReadSettings.GROUP_NOUN, "group");
        String since = groups.times().length == 0
                ? ""
                : " since "
                        + network.readSettings()
                                .spell(met.intStream()
                                        .mapToDouble(group -> groups.times()[group])
                                        .min()
                                        .orElseThrow());
        return (WORKED_ON.contains(noun) ? ", on " : ", in ") + count(met.size(), left <= 0, noun) + since;
    }

    private String noun(String setting, String otherwise) {
        return network.readSettings().values().getOrDefault(setting, otherwise);
    }

    /**
     * Names the neighbour of u whose paths most exceed those that chance would give it. Most paths go through a hub,
     * which says nothing of v.
     */
    private Optional<String> pathsOfThree(int u, int v) {
        Nodes nodes = network.graph().nodes();
        int left = BUDGET;
        int paths = 0;
        int most = 0;
        double greatest = Double.NEGATIVE_INFINITY;
        double reach = (double) around.degree(v) / (nodes.partnersEnd(v) - nodes.partnersStart(v));
        int through = -1;
        for (int i = 0; i < around.degree(u) && left >= 0; i++) {
            int via = around.neighbour(u, i);
            left -= Math.max(1, cost(via, v));
            int found = left < 0 ? 0 : shared(via, v, BUDGET).size();
            paths += found;
            double excess = (found - reach * around.degree(via)) / Math.sqrt(around.degree(via));
            if (found > 0 && excess > greatest) {
                greatest = excess;
                most = found;
                through = via;
            }
        }
        if (paths == 0) {
            return Optional.empty();
        }
        return Optional.of(count(paths, left < 0, "path") + " of three links"
                + (most == paths ? "" : String.format(Locale.ROOT, ", %,d of them", most)) + " through "
                + shown(through));
    }

    private int cost(int u, int v) {
        return Math.min(around.degree(u), around.degree(v));
    }

    private IntArrayList shared(int u, int v, int budget) {
        int small = around.degree(u) <= around.degree(v) ? u : v;
        int large = small == u ? v : u;
        IntArrayList shared = new IntArrayList();
        for (int i = 0, count = Math.min(budget, around.degree(small)); i < count; i++) {
            int node = around.neighbour(small, i);
            if (around.contains(large, node)) {
                shared.add(node);
            }
        }
        return shared;
    }

    private String popularity(int node) {
        int links = network.graph().predecessors().degree(node);
        return shown(node) + " has " + count(links, false, network.graph().directed() ? "incoming link" : "link");
    }

    static String count(int count, boolean cutShort, String noun) {
        return (cutShort ? "at least " : "")
                + (count < 1_000 ? Integer.toString(count) : String.format(Locale.ROOT, "%,d", count)) + " " + noun
                + (count == 1 ? "" : "s");
    }

    private String shown(int node) {
        return network.shown(node);
    }
}
