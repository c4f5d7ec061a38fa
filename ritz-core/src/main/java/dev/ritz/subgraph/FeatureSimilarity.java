package dev.ritz.subgraph;

import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Pool;
import java.util.Arrays;

/**
 * Signals that say how much the features of a subgraph's nodes resemble those of the pair. Safe to share among threads.
 *
 * <ol start="0">
 *   <li>On the two ends, their cosine with each other.
 *   <li>On the other nodes, the lesser of their cosines with the ends,
 *   <li>and the greater.
 *   <li>On the neighbours of each end, their cosine with the other end, over the number of those neighbours.
 * </ol>
 */
public final class FeatureSimilarity {
    public static final int SIGNALS = 4;

    /** Cosines of texts are near a tenth, and the signals of the labels are 1. */
    private static final float GAIN = 10;

    private final SparseMatrix units;
    private final Pool<float[]> denseRows;

    public FeatureSimilarity(SparseMatrix raw) {
        SparseMatrix features = weighByRarity(raw);
        double[] squares = new double[features.rows()];
        for (int row = 0; row < squares.length; row++) {
            for (int at = features.start(row); at < features.end(row); at++) {
                squares[row] += (double) features.value(at) * features.value(at);
            }
        }
        units = features.map((row, column, value) -> value == 0 ? 0 : value / Math.sqrt(squares[row]));
        denseRows = new Pool<>(() -> new float[features.columns()]);
    }

    /** Inverse document frequency: a column that c of the n nodes have is multiplied by log(1 + n/c). */
    private static SparseMatrix weighByRarity(SparseMatrix features) {
        int[] counts = new int[features.columns()];
        for (int at = 0; at < features.entryCount(); at++) {
            counts[features.column(at)]++;
        }
        double[] weights = Arrays.stream(counts)
                .mapToDouble(count -> StrictMath.log1p((double) features.rows() / count))
                .toArray();
        return features.map((row, column, value) -> value * weights[column]);
    }

    /** A row for each signal and a column for each node. */
    public Matrix of(Subgraph subgraph) {
        float[] toU = denseRows.with(dense -> cosines(subgraph, 0, dense));
        float[] toV = denseRows.with(dense -> cosines(subgraph, 1, dense));
        Matrix signals = new Matrix(SIGNALS, subgraph.size());
        signals.set(0, 0, toU[1]);
        signals.set(0, 1, toU[1]);
        for (int x = 2; x < subgraph.size(); x++) {
            signals.set(1, x, Math.min(toU[x], toV[x]));
            signals.set(2, x, Math.max(toU[x], toV[x]));
        }
        for (int end = 0; end < 2; end++) {
            float[] toOther = end == 0 ? toV : toU;
            for (int at = subgraph.start(end); at < subgraph.end(end); at++) {
                int x = subgraph.neighbour(at);
                signals.set(3, x, signals.get(3, x) + toOther[x] / subgraph.degree(end));
            }
        }
        return signals;
    }

    private float[] cosines(Subgraph subgraph, int end, float[] dense) {
        int row = subgraph.node(end);
        for (int at = units.start(row); at < units.end(row); at++) {
            dense[units.column(at)] = units.value(at);
        }
        float[] cosines = new float[subgraph.size()];
        for (int x = 0; x < cosines.length; x++) {
            float sum = 0;
            for (int at = units.start(subgraph.node(x)), last = units.end(subgraph.node(x)); at < last; at++) {
                sum += units.value(at) * dense[units.column(at)];
            }
            cosines[x] = GAIN * sum;
        }
        for (int at = units.start(row); at < units.end(row); at++) {
            dense[units.column(at)] = 0;
        }
        return cosines;
    }
}
