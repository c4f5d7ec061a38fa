package dev.ritz.explain;

import dev.ritz.features.Column;
import dev.ritz.features.ColumnEncoding;
import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Network;
import dev.ritz.kernel.SparseMatrix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What two nodes' features have in common, in the words of the table that they came from. */
final class CommonFeatures {
    /** Two numbers count as alike within this many standard deviations. */
    private static final double ALIKE = 0.25;
    /** How common a feature is, is counted on this many nodes, which in key order are a fair sample. */
    private static final int SAMPLE = 2_000;

    private final NodeFeatures features;
    private final SparseMatrix rows;
    private final int u;
    private final int v;
    private final List<Found> found = new ArrayList<>();

    private record Found(String words, long holders) {}

    private CommonFeatures(NodeFeatures features, int u, int v) {
        this.features = features;
        rows = features.matrix();
        this.u = u;
        this.v = v;
    }

    /** The rarest first. The two sides of a graph have no columns in common. */
    static Explanation.Some<String> of(Network network, int u, int v, int most) {
        NodeFeatures features = network.nodeFeatures();
        if (features == null || network.graph().twoSided()) {
            return new Explanation.Some<>(0, true, List.of());
        }
        CommonFeatures common = new CommonFeatures(features, u, v);
        FeatureEncoding encoding = features.encoding();
        if (encoding.sources().columns().isEmpty()) {
            common.addShared(
                    0,
                    encoding.width(),
                    column -> "feature " + encoding.sources().matrixColumn(column));
        } else {
            common.addColumns(encoding.sources().columns());
        }
        return new Explanation.Some<>(
                common.found.size(),
                true,
                common.found.stream()
                        .sorted(Comparator.comparingLong(Found::holders))
                        .limit(most)
                        .map(Found::words)
                        .toList());
    }

    private void addColumns(List<ColumnEncoding> columns) {
        int offset = 0;
        for (ColumnEncoding column : columns) {
            int first = offset;
            offset += column.width();
            switch (column.kind()) {
                case NUMBER, SKEWED_NUMBER -> addIfAlike(column, first);
                case COUNT -> addShared(first, offset, at -> column.name() + numbers(column));
                default ->
                    addShared(
                            first,
                            offset,
                            at -> column.name() + ": " + column.terms().get(at - first));
            }
        }
    }

    private void addShared(int from, int to, IntFunction<String> words) {
        for (int at = rows.start(u); at < rows.end(u); at++) {
            int column = rows.column(at);
            float sign = Math.signum(rows.value(at));
            if (column >= from && column < to && sign * value(v, column) > 0) {
                add(words.apply(column), node -> sign * value(node, column) > 0);
            }
        }
    }

    /** An empty cell is stored as 0, so 0 is like nothing. */
    private void addIfAlike(ColumnEncoding encoding, int column) {
        float own = value(u, column);
        IntPredicate alike = node -> value(node, column) != 0 && Math.abs(value(node, column) - own) <= ALIKE;
        if (own != 0 && alike.test(v)) {
            add(encoding.name() + numbers(encoding), alike);
        }
    }

    private void add(String words, IntPredicate holds) {
        found.add(new Found(
                words,
                IntStream.range(0, Math.min(SAMPLE, rows.rows())).filter(holds).count()));
    }

    /** Empty for one of so many numbers that they have no cells. */
    private String numbers(ColumnEncoding encoding) {
        int index = features.columns().stream().map(Column::name).toList().indexOf(encoding.name());
        return index < 0
                ? ""
                : IntStream.of(u, v)
                        .mapToDouble(node -> features.cell(node, index))
                        .filter(cell -> !Double.isNaN(cell))
                        .mapToObj(features.columns().get(index)::spell)
                        .distinct()
                        .collect(Collectors.joining(" and ", ": ", ""));
    }

    private float value(int node, int column) {
        int at = rows.find(node, column);
        return at < 0 ? 0 : rows.value(at);
    }
}
