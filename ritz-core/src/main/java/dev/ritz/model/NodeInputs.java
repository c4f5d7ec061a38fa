package dev.ritz.model;

import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The matrix X that a node encoder starts from: the features or, without any, the identity, so that the first layer's
 * rows are learned embeddings. What its columns mean is kept with the weights, since they may meet another graph.
 */
public final class NodeInputs {
    private static final String FEATURES = "inputs.features";
    private static final String KEYS = "inputs.keys";
    /** Features are scaled to this root mean square length of a row, so that one learning rate suits all units. */
    private static final double ROW_LENGTH = 4;
    /** A key is kept as three whole numbers, each of which a float holds exactly. */
    private static final int KEY_PARTS = 3;

    private static final int PART_BITS = 22;
    private static final int PART_MASK = (1 << PART_BITS) - 1;

    private NodeInputs() {}

    /** What must be kept of the view that is trained on: the number and scales of its features, or else its keys. */
    public static Weights describe(View view) {
        SparseMatrix given = view.features();
        if (given == null) {
            Nodes nodes = view.graph().nodes();
            return Weights.NONE.with(KEYS, Matrix.of(nodes.count(), KEY_PARTS, (node, part) ->
                    (double) ((nodes.key(node) >>> (part * PART_BITS)) & PART_MASK)));
        }
        Weights columnScales = ColumnScales.fit(given);
        SparseMatrix features = ColumnScales.apply(columnScales, given);
        double squares = 0;
        for (int at = 0; at < features.entryCount(); at++) {
            squares += (double) features.value(at) * features.value(at);
        }
        double scale = squares == 0 ? 1 : ROW_LENGTH / Math.sqrt(squares / features.rows());
        return columnScales.with(FEATURES, new Matrix(1, 2, new float[] {features.columns(), (float) scale}));
    }

    /** Whether the weights describe features, rather than keys or nothing. */
    public static boolean areFeatures(Weights described) {
        return described.matrices().containsKey(FEATURES);
    }

    /** X for the nodes of any view. Embeddings go to nodes by key; a node that has none gets an empty row. */
    public static SparseMatrix of(Weights described, View view, Progress progress) {
        if (areFeatures(described)) {
            return scaledFeatures(described, view);
        }
        SparseMatrix identity = identityByKey(described.get(KEYS), view.graph().nodes());
        if (identity.entryCount() == 0) {
            throw new BadInputException(Message.of(
                    "The model has learned an embedding for each of its own nodes, and this graph has none of them;"
                            + " train it on this graph, or take a model of structure, such as {model} llwlc-plus."));
        }
        return notingUnseen(identity, progress);
    }

    /** The identity by key, for weights that describe the keys as well as the features. */
    public static SparseMatrix identity(Weights described, Nodes nodes, Progress progress) {
        return notingUnseen(identityByKey(described.get(KEYS), nodes), progress);
    }

    private static SparseMatrix scaledFeatures(Weights described, View view) {
        Matrix countAndScale = described.get(FEATURES);
        SparseMatrix features = view.features();
        int count = (int) countAndScale.get(0, 0);
        if (features == null || features.columns() != count) {
            throw otherFeatures(count, features);
        }
        return ColumnScales.apply(described, features).map((node, column, value) -> value * countAndScale.get(0, 1));
    }

    static BadInputException otherFeatures(int trained, @Nullable SparseMatrix given) {
        return new BadInputException(Message.of(
                "The model was trained on %s node features, but this graph has %s; give the same ones with {nodes}.",
                trained, given == null ? "none" : given.columns()));
    }

    private static SparseMatrix identityByKey(Matrix keys, Nodes nodes) {
        Long2IntOpenHashMap columns = new Long2IntOpenHashMap(keys.rows());
        for (int column = 0; column < keys.rows(); column++) {
            long key = 0;
            for (int part = 0; part < KEY_PARTS; part++) {
                key |= (long) keys.get(column, part) << (part * PART_BITS);
            }
            columns.put(key, column);
        }
        SparseMatrix.Builder rows = new SparseMatrix.Builder(keys.rows());
        for (int node = 0; node < nodes.count(); node++) {
            if (columns.containsKey(nodes.key(node))) {
                rows.add(columns.get(nodes.key(node)), 1);
            }
            rows.endRow();
        }
        return rows.build();
    }

    private static SparseMatrix notingUnseen(SparseMatrix identity, Progress progress) {
        int unseen = identity.rows() - identity.entryCount();
        if (unseen > 0) {
            progress.note("The model has learned no embedding for " + unseen + " of the " + identity.rows()
                    + " nodes, and knows those only by their neighbours; train it again to learn them.");
        }
        return identity;
    }
}
