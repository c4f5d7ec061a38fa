package dev.ritz.bench;

import dev.ritz.evidence.NodeVector;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Slice;
import dev.ritz.spectral.SymmetricOperator;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** D^-½ A D^-½ with the graph's own degrees, on the links of the nodes nearest to a source. The source is place 0. */
final class Ball implements SymmetricOperator {
    /** For each node in the ball, its place plus one. */
    private final NodeVector places;

    private final int[] offsets;
    /** For each inner place, its neighbours at later places. */
    private final int[] later;

    private final double[] roots;
    private final double[] scaled;

    /** Takes the links of as many of the nearest nodes as fit. It keeps the scratch vector, which must be empty. */
    Ball(Adjacency around, int source, int[] nearest, int mostLinks, NodeVector scratch) {
        places = scratch;
        add(source);
        int room = mostLinks - around.degree(source);
        for (int node : nearest) {
            if (around.degree(node) <= room) {
                room -= around.degree(node);
                add(node);
            }
        }
        offsets = new int[places.size() + 1];
        IntArrayList ends = new IntArrayList(mostLinks - room);
        for (int place = 0; place + 1 < offsets.length; place++) {
            Slice row = around.row(places.node(place));
            for (int i = 0; i < row.size(); i++) {
                add(row.node(i));
                if (placeOf(row.node(i)) > place) {
                    ends.add(placeOf(row.node(i)));
                }
            }
            offsets[place + 1] = ends.size();
        }
        later = ends.elements();
        roots = new double[places.size()];
        Arrays.setAll(roots, place -> Math.sqrt(Math.max(1, around.degree(places.node(place)))));
        scaled = new double[roots.length];
    }

    private void add(int node) {
        if (places.get(node) == 0) {
            places.add(node, places.size() + 1f);
        }
    }

    /** -1 for a node outside. */
    int placeOf(int node) {
        return (int) places.get(node) - 1;
    }

    /** √d by place. */
    double[] roots() {
        return roots;
    }

    @Override
    public int size() {
        return roots.length;
    }

    @Override
    public void apply(double[] x, double[] product) {
        for (int place = 0; place < x.length; place++) {
            scaled[place] = x[place] / roots[place];
            product[place] = 0;
        }
        for (int place = 0; place + 1 < offsets.length; place++) {
            double sum = 0;
            for (int at = offsets[place]; at < offsets[place + 1]; at++) {
                sum += scaled[later[at]];
                product[later[at]] += scaled[place];
            }
            product[place] += sum;
        }
        for (int place = 0; place < x.length; place++) {
            product[place] /= roots[place];
        }
    }
}
