package dev.ritz.model.plus;

import dev.ritz.evidence.Column;
import dev.ritz.evidence.Evidence;
import dev.ritz.kernel.Matrix;
import dev.ritz.retrieval.ChannelRetrieval.Candidates;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a candidate compares with its source's other candidates. Three shared neighbours are much for one node and little
 * for another, so each affinity is also given as a share of its Euclidean length over the leading candidates.
 */
final class Standings {
    private static final int LEADING_PLACES = 4;

    private final int[] affinities;
    private final float[] totals;

    /** Measures against the candidates that lead some channel. */
    Standings(List<Column> columns, Evidence.Outlook outlook, Candidates candidates) {
        Matrix rivals = outlook.describe(IntStream.range(0, candidates.targets().length)
                .filter(i -> candidates.places()[i] < LEADING_PLACES)
                .map(i -> candidates.targets()[i])
                .toArray());
        affinities = IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).kind() == Column.Kind.AFFINITY)
                .toArray();
        totals = new float[affinities.length];
        for (int row = 0; row < rivals.rows(); row++) {
            for (int i = 0; i < affinities.length; i++) {
                float value = Math.max(0, rivals.get(row, affinities[i]));
                totals[i] += value * value;
            }
        }
        for (int i = 0; i < totals.length; i++) {
            totals[i] = (float) Math.sqrt(totals[i]) + 1e-12f;
        }
    }

    static List<Column> columns(List<Column> evidence) {
        List<Column> all = new ArrayList<>(evidence);
        evidence.stream()
                .filter(column -> column.kind() == Column.Kind.AFFINITY)
                .forEach(column -> all.add(new Column(column.name() + ", among the candidates", Column.Kind.PLAIN)));
        return all;
    }

    /** The rows, with their standings after them. */
    Matrix extend(Matrix rows) {
        int width = rows.columns();
        Matrix extended = new Matrix(rows.rows(), width + affinities.length);
        for (int row = 0; row < rows.rows(); row++) {
            System.arraycopy(rows.values(), row * width, extended.values(), row * extended.columns(), width);
            for (int i = 0; i < affinities.length; i++) {
                extended.set(row, width + i, rows.get(row, affinities[i]) / totals[i]);
            }
        }
        return extended;
    }
}
