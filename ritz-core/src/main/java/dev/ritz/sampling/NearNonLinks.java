package dev.ritz.sampling;

import dev.ritz.features.Coordinates;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Orders;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Draws non-links that are about as short as links, as ogbl-vessel does (Paetzold et al., 2021). Each joins a random
 * node to a random one in the cube around it, which reaches the links' mean length and two standard deviations.
 */
public final class NearNonLinks {
    /** Three cell numbers fit in a long. Cells whose numbers wrap round share a list, which costs only time. */
    private static final int BITS_PER_AXIS = 21;

    private static final int MOST_AXES = 3;

    private final Graph graph;
    private final Coordinates places;
    private final double reach;

    /** The nodes in each cell of a grid, as wide as the reach, so that a cube lies in the cells around its centre's. */
    private final Long2ObjectMap<IntList> cells = new Long2ObjectOpenHashMap<>();

    private NearNonLinks(Graph graph, Coordinates places) {
        this.graph = graph;
        this.places = places;
        Pairs links = graph.links();
        double[] lengths = IntStream.range(0, links.size())
                .mapToDouble(i -> places.distance(links.source(i), links.target(i)))
                .toArray();
        double mean = Arrays.stream(lengths).average().orElse(0);
        double squares =
                Arrays.stream(lengths).map(x -> (x - mean) * (x - mean)).sum();
        reach = mean + 2 * Math.sqrt(squares / Math.max(1, lengths.length - 1));
        if (reach == 0) {
            throw new BadInputException("Every link joins two nodes in the same place, so no distance counts as near.");
        }
        for (int node = 0; node < graph.nodeCount(); node++) {
            cells.computeIfAbsent(cell(node, new int[places.axisCount()]), key -> new IntArrayList(2))
                    .add(node);
        }
    }

    /** Draws exactly {@code wanted} distinct non-links in canonical form, and refuses if there are fewer. */
    public static Pairs draw(Network network, int wanted, long seed) {
        Graph graph = network.graph();
        NearNonLinks near = new NearNonLinks(graph, placesOf(network));
        near.requireEnough(wanted);
        SplittableRandom random = Hashing.random(seed, "near non-links");
        LongLinkedOpenHashSet drawn = new LongLinkedOpenHashSet(wanted);
        while (drawn.size() < wanted) {
            Job.stopIfInterrupted();
            int u = random.nextInt(graph.nodeCount());
            int v = near.inCubeOf(u, random);
            if (graph.couldAdd(u, v)) {
                drawn.add(graph.canonical(u, v));
            }
        }
        // Pairs in crowded cubes come later in the draw, and any slice of the result must be like any other.
        return Pairs.wrap(drawn.toLongArray()).select(Orders.shuffled(wanted, random));
    }

    /** From the columns that are axes, or else from a matrix of up to three features. */
    private static Coordinates placesOf(Network network) {
        if (network.graph().twoSided()) {
            throw new BadInputException(Message.of("{protocol} near needs a graph with one side."));
        }
        NodeFeatures features = network.nodeFeatures();
        int width = features == null ? 0 : features.encoding().sources().matrixWidth();
        Optional<Coordinates.Axes> axes = features == null
                ? Optional.empty()
                : width > 0 && width <= MOST_AXES
                        ? Optional.of(Coordinates.Axes.of(
                                IntStream.range(0, features.columns().size())
                                        .boxed()
                                        .toList(),
                                List.of()))
                        : Coordinates.declared(features, false);
        if (features == null || axes.isEmpty()) {
            throw new BadInputException(Message.of("{protocol} near needs the nodes' places: give {nodes} a table with"
                    + " columns such as x, y and z, or say with {column-as} which they are."));
        }
        Coordinates places = new Coordinates(features, axes.get());
        for (int node = 0; node < features.rows(); node++) {
            if (!places.has(node)) {
                throw new BadInputException(Message.of(
                        "{protocol} near needs the place of every node, and '%s' has none.",
                        network.names().name(node)));
            }
        }
        return places;
    }

    /** Whether two nodes differ by at most the reach on every axis. */
    private boolean within(int u, int v) {
        return IntStream.range(0, places.axisCount())
                .allMatch(axis -> Math.abs(places.of(u, axis) - places.of(v, axis)) <= reach);
    }

    private void requireEnough(int wanted) {
        long count = 0;
        for (int u = 0; u < graph.nodeCount() && count < wanted; u++) {
            int source = u;
            count += cellsAround(u).stream()
                    .flatMapToInt(IntList::intStream)
                    .filter(v -> within(source, v)
                            && graph.couldAdd(source, v)
                            && graph.canonical(source, v) == Pairs.pack(source, v))
                    .count();
        }
        if (count < wanted) {
            throw new BadInputException(
                    wanted + " non-links between near nodes are needed, but the graph has only " + count + ".");
        }
    }

    /** Uniform among the nodes of the cube, by rejection. It ends, since the node itself is one of them. */
    private int inCubeOf(int node, SplittableRandom random) {
        List<IntList> around = cellsAround(node);
        int total = around.stream().mapToInt(IntList::size).sum();
        while (true) {
            int index = random.nextInt(total);
            int cell = 0;
            for (; index >= around.get(cell).size(); cell++) {
                index -= around.get(cell).size();
            }
            int other = around.get(cell).getInt(index);
            if (within(node, other)) {
                return other;
            }
        }
    }

    private List<IntList> cellsAround(int node) {
        List<IntList> around = new ArrayList<>();
        int[] steps = new int[places.axisCount()];
        int count = (int) Math.pow(3, steps.length);
        for (int code = 0; code < count; code++) {
            for (int axis = 0, rest = code; axis < steps.length; axis++, rest /= 3) {
                steps[axis] = rest % 3 - 1;
            }
            IntList nodes = cells.get(cell(node, steps));
            if (nodes != null) {
                around.add(nodes);
            }
        }
        return around;
    }

    /** The cell that lies some steps along each axis from a node's. */
    private long cell(int node, int[] steps) {
        long key = 0;
        for (int axis = 0; axis < steps.length; axis++) {
            long number = (long) Math.floor(places.of(node, axis) / reach) + steps[axis];
            key = (key << BITS_PER_AXIS) | (number & ((1L << BITS_PER_AXIS) - 1));
        }
        return key;
    }
}
