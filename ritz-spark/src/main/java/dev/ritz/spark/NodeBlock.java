package dev.ritz.spark;

import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.sql.Row;

/** The features and labels of some nodes, in any order, as compressed sparse rows. */
final class NodeBlock implements Serializable {
    private static final long serialVersionUID = 1;

    private final int[] nodes;
    private final int[] ends;
    private final int[] columns;
    private final float[] values;
    private final Texts labels = new Texts();

    NodeBlock(Iterator<Row> rows, FeatureColumns features, TableEncoding encoding) {
        IntArrayList allNodes = new IntArrayList();
        IntArrayList allEnds = new IntArrayList();
        IntArrayList allColumns = new IntArrayList();
        FloatArrayList allValues = new FloatArrayList();
        while (rows.hasNext()) {
            Row row = rows.next();
            SparseMatrix encoded = features.encode(row, encoding);
            for (int at = 0; at < encoded.entryCount(); at++) {
                allColumns.add(encoded.column(at));
                allValues.add(encoded.value(at));
            }
            allEnds.add(allColumns.size());
            allNodes.add(row.getInt(row.fieldIndex("node")));
            labels.add(row.getAs("label"));
        }
        nodes = allNodes.toIntArray();
        ends = allEnds.toIntArray();
        columns = allColumns.toIntArray();
        values = allValues.toFloatArray();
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
        SparseMatrix.Builder rows = new SparseMatrix.Builder(encoding.width());
        AtomicInteger rowCount = new AtomicInteger();
        blocks.forEach(block -> {
            for (int row = 0; row < block.nodes.length; row++) {
                block.appendRow(row, rows);
                rowOfNode[block.nodes[row] - first] = rowCount.getAndIncrement();
                shown[block.nodes[row] - first] = block.labels.get(row);
            }
        });
        return new Description(encoding, rows.build().select(rowOfNode), List.of(shown));
    }

    private void appendRow(int row, SparseMatrix.Builder rows) {
        for (int at = row == 0 ? 0 : ends[row - 1]; at < ends[row]; at++) {
            rows.add(columns[at], values[at]);
        }
        rows.endRow();
    }
}
