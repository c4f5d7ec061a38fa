package dev.ritz.spark;

import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.sql.Row;

/** The features and labels of some nodes, in any order, as compressed sparse rows. */
final class NodeBlock implements Serializable {
    private static final long serialVersionUID = 1;

    private final int[] nodes;
    private final int[] offsets;
    private final int[] columns;
    private final float[] values;
    private final double[] cells;
    private final Texts labels = new Texts();

    NodeBlock(Iterator<Row> rows, FeatureColumns features, TableEncoding encoding) {
        IntArrayList allNodes = new IntArrayList();
        IntArrayList allOffsets = IntArrayList.of(0);
        IntArrayList allColumns = new IntArrayList();
        FloatArrayList allValues = new FloatArrayList();
        DoubleArrayList allCells = new DoubleArrayList();
        while (rows.hasNext()) {
            Row row = rows.next();
            NodeFeatures described = features.encode(List.of(row), encoding);
            allCells.addElements(allCells.size(), described.cells());
            SparseMatrix encoded = described.matrix();
            for (int at = 0; at < encoded.entryCount(); at++) {
                allColumns.add(encoded.column(at));
                allValues.add(encoded.value(at));
            }
            allOffsets.add(allColumns.size());
            allNodes.add(row.getInt(row.fieldIndex("node")));
            labels.add(row.getAs("label"));
        }
        nodes = allNodes.toIntArray();
        offsets = allOffsets.toIntArray();
        columns = allColumns.toIntArray();
        values = allValues.toFloatArray();
        cells = allCells.toDoubleArray();
    }

    int entryCount() {
        return values.length;
    }

    /** Puts all the blocks' rows in the order of their nodes. A node that is in none gets an empty row. */
    static Description join(Blocks<NodeBlock> blocks, TableEncoding encoding, Nodes all, Side side) {
        int first = side == Side.SOURCE ? 0 : all.sourceCount();
        int[] rowOfNode = new int[Description.countOn(all, side)];
        Arrays.fill(rowOfNode, -1);
        String[] shown = new String[rowOfNode.length];
        Arrays.fill(shown, "");
        FeatureEncoding ofSide = new FeatureEncoding(encoding, TableEncoding.NONE);
        List<NodeFeatures> parts = new ArrayList<>();
        AtomicInteger rowCount = new AtomicInteger();
        blocks.forEach(block -> {
            parts.add(new NodeFeatures(
                    ofSide,
                    new SparseMatrix(encoding.width(), block.offsets, block.columns, block.values),
                    block.cells));
            for (int row = 0; row < block.nodes.length; row++) {
                rowOfNode[block.nodes[row] - first] = rowCount.getAndIncrement();
                shown[block.nodes[row] - first] = block.labels.get(row);
            }
        });
        return new Description(NodeFeatures.concat(ofSide, parts).select(rowOfNode), List.of(shown));
    }
}
