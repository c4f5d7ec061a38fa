package dev.ritz.evidence;

import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Slice;
import dev.ritz.kernel.SparseMatrix;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * The matrix that a walk steps along: entry (u, v), above zero, is the part of u's mass that a step gives to v. Where
 * all the entries of a row are equal, it is never formed, and a step reads the links themselves.
 */
public abstract class Transitions {
    /** The least entry of a matrix: times the least mass of a {@link Frontier}, it is still a normal float. */
    public static final double LEAST = 1e-12;

    private Transitions() {}

    /** Every adjacent node gets the whole mass, so walks count paths. */
    public static Transitions counting(Adjacency around) {
        return new Uniform(around, /* split= */ false);
    }

    /** The mass is split evenly: a random walk. */
    public static Transitions random(Adjacency around) {
        return new Uniform(around, /* split= */ true);
    }

    /** The mass is split evenly, and then scaled by the link's strength. */
    public static Adjacency.Entries weighted(Adjacency around, IntToDoubleFunction strength) {
        return (node, other, link) -> Math.max(LEAST, strength.applyAsDouble(link) / around.degree(node));
    }

    /** D^-½ A D^-½ of an undirected graph: a step that does not favour hubs. */
    public static Adjacency.Entries symmetric(Adjacency around) {
        return (node, other, link) -> 1 / Math.sqrt((double) around.degree(node) * around.degree(other));
    }

    /** These, but with the rows that an overlay has changed worked out as they are needed. */
    Transitions changedTo(Adjacency around, Adjacency.Entries entries) {
        return new Changed(this, around, entries);
    }

    public static Transitions of(SparseMatrix matrix) {
        return new Stored(matrix);
    }

    /** How many entries a row has. */
    abstract int degree(int node);

    abstract int target(int node, int index);

    abstract float entry(int node, int index);

    /** Writes a row's nodes, and its entries times a mass. */
    abstract void spread(int node, float mass, int[] targets, float[] amounts, int at);

    /** Those whose rows are an adjacency's. */
    private abstract static class AlongLinks extends Transitions {
        final Adjacency around;

        AlongLinks(Adjacency around) {
            this.around = around;
        }

        @Override
        int degree(int node) {
            return around.degree(node);
        }

        @Override
        int target(int node, int index) {
            return around.neighbour(node, index);
        }
    }

    private static final class Uniform extends AlongLinks {
        private final boolean split;

        Uniform(Adjacency around, boolean split) {
            super(around);
            this.split = split;
        }

        @Override
        float entry(int node, int index) {
            return split ? (float) (1.0 / around.degree(node)) : 1;
        }

        @Override
        void spread(int node, float mass, int[] targets, float[] amounts, int at) {
            Slice row = around.row(node);
            row.copyNodes(targets, at);
            Arrays.fill(amounts, at, at + row.size(), split ? mass * (float) (1.0 / row.size()) : mass);
        }
    }

    private static final class Changed extends AlongLinks {
        private final Transitions before;
        private final Adjacency.Entries entries;

        Changed(Transitions before, Adjacency around, Adjacency.Entries entries) {
            super(around);
            this.before = before;
            this.entries = entries;
        }

        @Override
        float entry(int node, int index) {
            return around.isChanged(node)
                    ? (float) entries.at(
                            node, target(node, index), around.row(node).link(index))
                    : before.entry(node, index);
        }

        @Override
        void spread(int node, float mass, int[] targets, float[] amounts, int at) {
            if (!around.isChanged(node)) {
                before.spread(node, mass, targets, amounts, at);
                return;
            }
            Slice row = around.row(node);
            row.copyNodes(targets, at);
            for (int i = 0; i < row.size(); i++) {
                amounts[at + i] = mass * (float) entries.at(node, row.node(i), row.link(i));
            }
        }
    }

    private static final class Stored extends Transitions {
        private final SparseMatrix matrix;

        Stored(SparseMatrix matrix) {
            this.matrix = matrix;
        }

        @Override
        int degree(int node) {
            // A node that an overlay has added has no row.
            return node < matrix.rows() ? matrix.end(node) - matrix.start(node) : 0;
        }

        @Override
        int target(int node, int index) {
            return matrix.column(matrix.start(node) + index);
        }

        @Override
        float entry(int node, int index) {
            return matrix.value(matrix.start(node) + index);
        }

        @Override
        void spread(int node, float mass, int[] targets, float[] amounts, int at) {
            for (int i = at, end = at + matrix.copyRow(node, targets, amounts, at); i < end; i++) {
                amounts[i] *= mass;
            }
        }
    }
}
