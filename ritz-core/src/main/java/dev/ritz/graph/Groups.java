package dev.ritz.graph;

import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Hashing;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Sets of nodes whose members are all linked at once, such as the authors of a paper or the products of an order.
 * Immutable.
 */
public final class Groups {
    public static final Groups NONE = new Groups(new SparseMatrix.Builder(0).build(), new double[0], false);

    /** In a larger group each member gets a sample of its links, so that the cost grows as the size and not its square. */
    public static final int LARGEST_EXPANDED = 256;

    private static final int SAMPLED_PARTNERS = 32;

    private final SparseMatrix members;
    private final double[] times;
    private final boolean inferred;
    private final SparseMatrix byNode;
    private final SparseMatrix sampledByNode;

    /**
     * Takes groups of two members or more.
     *
     * @param members a row for each group, and a column for each node
     * @param times one for each group, or none
     * @param inferred whether the groups were found among a graph's links, rather than the links made from them
     */
    public Groups(SparseMatrix members, double[] times, boolean inferred) {
        if (times.length > 0 && times.length != members.rows()) {
            throw new IllegalArgumentException("Either every group has a time or none has");
        }
        this.members = members;
        this.times = times;
        this.inferred = inferred;
        byNode = members.transpose();
        sampledByNode = members.select(indices(this::isSampled)).transpose();
    }

    public int count() {
        return members.rows();
    }

    public boolean isEmpty() {
        return count() == 0;
    }

    public SparseMatrix members() {
        return members;
    }

    /** The array is shared, and must not change. */
    public double[] times() {
        return times;
    }

    public boolean inferred() {
        return inferred;
    }

    public int size(int group) {
        return members.end(group) - members.start(group);
    }

    public int[] membersOf(int group) {
        return row(members, group).toArray();
    }

    /** The groups that a node is in, ascending. */
    public IntStream of(int node) {
        return isEmpty() || node >= byNode.rows() ? IntStream.empty() : row(byNode, node);
    }

    public boolean contains(int group, int node) {
        return members.find(group, node) >= 0;
    }

    /** Whether both nodes are in a group too large for all its pairs to be links. */
    boolean shareSampledGroup(int u, int v) {
        if (sampledByNode.entryCount() == 0 || Math.max(u, v) >= sampledByNode.rows()) {
            return false;
        }
        for (int at = sampledByNode.start(u); at < sampledByNode.end(u); at++) {
            if (sampledByNode.find(v, sampledByNode.column(at)) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** A hash of the members' keys, and so the same under any name of the group and in any order of rows. */
    public long hash(long seed, Nodes nodes, int group) {
        return row(members, group).mapToLong(nodes::key).reduce(seed, Hashing::of);
    }

    public Groups keep(IntPredicate group) {
        int[] kept = indices(group);
        return new Groups(
                members.select(kept),
                times.length == 0
                        ? times
                        : Arrays.stream(kept).mapToDouble(i -> times[i]).toArray(),
                inferred);
    }

    /** The same groups among so many nodes, whose new numbers are in the order of their old ones; -1 leaves one out. */
    Groups renumbered(int nodeCount, IntUnaryOperator number) {
        SparseMatrix.Builder moved = new SparseMatrix.Builder(nodeCount);
        for (int group = 0; group < count(); group++) {
            row(members, group).map(number).filter(node -> node >= 0).forEach(node -> moved.add(node, 1));
            moved.endRow();
        }
        Groups all = new Groups(moved.build(), times, inferred);
        return all.keep(group -> all.size(group) > 1);
    }

    Groups withoutTimes() {
        return times.length == 0 ? this : new Groups(members, new double[0], inferred);
    }

    /**
     * The graph that links each group's members. A member shares a weight of 1 among its links in a group, so the links
     * of a large group count less (Newman, 2001).
     */
    Graph expand(Nodes nodes) {
        GraphBuilder links = new GraphBuilder(nodes, false);
        for (int group = 0; group < count(); group++) {
            double time = times.length == 0 ? Double.NaN : times[group];
            int[] all = membersOf(group);
            if (isSampled(group)) {
                long seed = hash(0, nodes, group);
                int[] ring = Orders.ascending(all.length, i -> Hashing.of(seed, nodes.key(all[i])));
                for (int i = 0; i < ring.length; i++) {
                    for (int step = 1; step <= SAMPLED_PARTNERS / 2; step++) {
                        links.add(all[ring[i]], all[ring[(i + step) % ring.length]], 1f / SAMPLED_PARTNERS, time, time);
                    }
                }
            } else {
                for (int i = 0; i < all.length; i++) {
                    for (int j = 0; j < i; j++) {
                        links.add(all[j], all[i], 1f / (all.length - 1), time, time);
                    }
                }
            }
        }
        return links.build().withGroups(this);
    }

    private boolean isSampled(int group) {
        return !inferred && size(group) > LARGEST_EXPANDED;
    }

    private int[] indices(IntPredicate group) {
        return IntStream.range(0, count()).filter(group).toArray();
    }

    private static IntStream row(SparseMatrix matrix, int row) {
        return IntStream.range(matrix.start(row), matrix.end(row)).map(matrix::column);
    }
}
