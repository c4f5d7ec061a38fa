package dev.ritz.evidence.extractors;

import dev.ritz.features.Coordinates;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.kernel.SparseMatrix;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;

/**
 * Measures of a possible link among the places and links around it. Those about one end take that end first. Each is NaN
 * where a place that it needs is unknown.
 */
final class Geometry {
    /** Of a hub's links, the first so many, which in key order are a fair sample. */
    private static final int LINKS = 16;

    /** The links that a search for the way round may follow. */
    private static final int BUDGET = 400;

    private final Coordinates places;
    private final Adjacency around;
    private final SparseMatrix nearest;

    private record Reached(int node, double length) {}

    /** {@code nearest} has each node's nearest partners in order, with their distances negated. */
    Geometry(Coordinates places, Graph graph, SparseMatrix nearest) {
        this.places = places;
        this.nearest = nearest;
        around = graph.neighbours();
    }

    /** The distance to the last of a node's nearest. */
    double spacing(int u) {
        return nearest.start(u) == nearest.end(u) ? Double.NaN : -nearest.value(nearest.end(u) - 1);
    }

    /** How many nodes are nearer to u than v is. Past those that are listed, they are taken to lie evenly in a plane. */
    double nearer(int u, int v) {
        double distance = places.distance(u, v);
        int listed = nearest.end(u) - nearest.start(u);
        if (Double.isNaN(distance)) {
            return Double.NaN;
        }
        int count = countNearer(u, distance);
        double beyond = distance / spacing(u);
        return count < listed ? count : Math.min(around.nodeCount(), listed * beyond * beyond);
    }

    private int countNearer(int u, double distance) {
        int at = nearest.start(u);
        while (at < nearest.end(u) && -nearest.value(at) < (float) distance) {
            at++;
        }
        return at - nearest.start(u);
    }

    double nearerUnlinked(int u, int v) {
        double distance = places.distance(u, v);
        int linked = 0;
        for (int i = 0; i < linkCount(u); i++) {
            linked += places.distance(u, around.neighbour(u, i)) < distance ? 1 : 0;
        }
        return nearer(u, v) - linked;
    }

    /** How many of u's nearest are nearer to both ends than those are to each other: 0 in the relative neighbourhood graph. */
    double between(int u, int v) {
        double distance = places.distance(u, v);
        int count = 0;
        for (int at = nearest.start(u), end = at + countNearer(u, distance); at < end; at++) {
            count += places.distance(nearest.column(at), v) < distance ? 1 : 0;
        }
        return Double.isNaN(distance) ? Double.NaN : count;
    }

    /** The least cosine of the angle that the ends make at one of u's nearest: above 0 in the Gabriel graph. */
    double bypass(int u, int v) {
        double distance = places.distance(u, v);
        double least = 1;
        for (int at = nearest.start(u), end = at + countNearer(u, distance); at < end; at++) {
            double cosine = places.cosine(nearest.column(at), u, v);
            least = cosine < least ? cosine : least;
        }
        return Double.isNaN(distance) ? Double.NaN : least;
    }

    /** Of the angles between the way to v and the links of u: -1 if it continues one in a straight line. */
    double leastCosine(int u, int v) {
        return least(u, w -> places.cosine(u, v, w));
    }

    double greatestCosine(int u, int v) {
        return -least(u, w -> -places.cosine(u, v, w));
    }

    /** How far the links of u, as unit vectors, pull towards v. The links at a junction tend to balance. */
    double pull(int u, int v) {
        return sum(u, w -> places.cosine(u, v, w));
    }

    /** The length of the sum of those unit vectors. */
    double imbalance(int u) {
        double square = sum(u, w -> pull(u, w));
        return Math.sqrt(Math.max(0, square));
    }

    /** The distance as a share of itself and the mean length of the links of u. */
    double stretch(int u, int v) {
        double distance = places.distance(u, v);
        return distance / (distance + sum(u, w -> places.distance(u, w)) / linkCount(u));
    }

    /** How near to v a neighbour of u is, as a share of that and the distance of u. */
    double neighbourGap(int u, int v) {
        double gap = least(u, w -> places.distance(w, v));
        return gap / (gap + places.distance(u, v));
    }

    private int linkCount(int u) {
        return Math.min(LINKS, around.degree(u));
    }

    private double least(int u, IntToDoubleFunction ofNeighbour) {
        double least = Double.NaN;
        for (int i = 0; i < linkCount(u); i++) {
            double value = ofNeighbour.applyAsDouble(around.neighbour(u, i));
            least = value < least || Double.isNaN(least) ? value : least;
        }
        return least;
    }

    private double sum(int u, IntToDoubleFunction ofNeighbour) {
        double sum = Double.NaN;
        for (int i = 0; i < linkCount(u); i++) {
            double value = ofNeighbour.applyAsDouble(around.neighbour(u, i));
            sum = Double.isNaN(value) ? sum : Double.isNaN(sum) ? value : sum + value;
        }
        return sum;
    }

    /** The lengths of the shortest ways along links, by Dijkstra's search; infinite for a node that it does not reach. */
    Int2DoubleMap waysFrom(int source) {
        Int2DoubleMap lengths = new Int2DoubleOpenHashMap();
        lengths.defaultReturnValue(Double.POSITIVE_INFINITY);
        lengths.put(source, 0);
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::length));
        open.add(new Reached(source, 0));
        for (int left = BUDGET; left > 0 && !open.isEmpty(); ) {
            Reached next = open.remove();
            for (int i = 0; i < linkCount(next.node) && next.length == lengths.get(next.node); i++, left--) {
                int neighbour = around.neighbour(next.node, i);
                double length = next.length + places.distance(next.node, neighbour);
                if (length < lengths.get(neighbour)) {
                    lengths.put(neighbour, length);
                    open.add(new Reached(neighbour, length));
                }
            }
        }
        return lengths;
    }
}
