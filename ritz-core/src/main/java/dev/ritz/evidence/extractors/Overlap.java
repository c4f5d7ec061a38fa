package dev.ritz.evidence.extractors;

import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.NodeVector;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Slice;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** The neighbours that the two ends share, counted in five ways. Between two sides there are none. */
final class Overlap extends FeatureExtractor {
    /** Of a pair of hubs, an even sample of this many neighbours is looked up, which bounds the work for a pair. */
    private static final int MOST_LOOKUPS = 2_000;

    Overlap() {
        super("overlap", Feature.Group.SHARED_NEIGHBOURS, Scope.LOCAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return !planning.twoSided();
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(0, 0, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Adjacency around = out.graph().neighbours();
        int first = out.column("count", Role.PLAIN);
        out.column("jaccard", Role.AFFINITY);
        out.column("share-of-smaller", Role.PLAIN);
        out.column("resource-allocation", Role.PLAIN);
        out.column("rarest", Role.PLAIN);
        out.reader((source, targets, rows) -> {
            NodeVector near = source.scratch();
            if (around.degree(source.node()) <= MOST_LOOKUPS) {
                Arrays.stream(around.of(source.node())).forEach(node -> near.add(node, 1));
            }
            Slice own = around.row(source.node());
            for (int i = 0; i < targets.length; i++) {
                describe(around, near, own, around.row(targets[i]), rows.values(), i * rows.columns() + first);
            }
        });
    }

    private static void describe(
            Adjacency around, NodeVector near, Slice source, Slice target, float[] row, int column) {
        int fewer = Math.min(source.size(), target.size());
        // Marks make a lookup a single read, which beats a binary search unless the target is far larger.
        boolean marked = near.size() > 0 && target.size() <= 8 * fewer;
        int stride = marked ? 1 : 1 + fewer / MOST_LOOKUPS;
        int[] common = marked
                ? marked(target, near)
                : target.size() == fewer ? lookedUp(target, source, stride) : lookedUp(source, target, stride);
        double shared = (double) stride * common.length;
        double allocation = 0;
        int fewest = Integer.MAX_VALUE;
        for (int node : common) {
            int degree = around.degree(node);
            allocation += (double) stride / degree;
            fewest = Math.min(fewest, degree);
        }
        row[column] = (float) shared;
        row[column + 1] = (float) (shared / Math.max(1, source.size() + target.size() - shared));
        row[column + 2] = (float) (shared / Math.max(1, fewer));
        row[column + 3] = (float) allocation;
        row[column + 4] = common.length == 0 ? 0 : (float) (1.0 / fewest);
    }

    private static int[] marked(Slice row, NodeVector marks) {
        int[] nodes = row.first(row.size());
        int count = 0;
        for (int node : nodes) {
            nodes[count] = node;
            count += marks.count(node);
        }
        return Arrays.copyOf(nodes, count);
    }

    /** Those of every so-manyth node of one row that the other has too. */
    private static int[] lookedUp(Slice row, Slice other, int stride) {
        IntArrayList found = new IntArrayList();
        for (int i = 0; i < row.size(); i += stride) {
            if (other.contains(row.node(i))) {
                found.add(row.node(i));
            }
        }
        return found.toIntArray();
    }
}
