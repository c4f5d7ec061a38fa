package dev.ritz.subgraph;

import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.Constraints.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;

/** The rules whose columns follow from the subgraph alone. {@link ConstraintRule} describes them. */
enum FixedRule implements ConstraintRule {
    NONE,
    NEUMANN,
    NEUMANN_POINTWISE,
    NEUMANN_LAYERS;

    @Override
    public Constraints of(Subgraph subgraph, long seed) {
        return switch (this) {
            case NONE -> Constraints.none(subgraph.size());
            case NEUMANN ->
                Constraints.dense(subgraph.size(), outflow(subgraph), innerDegrees(subgraph, subgraph::onBoundary));
            case NEUMANN_POINTWISE -> pointwise(subgraph, subgraph::onBoundary);
            case NEUMANN_LAYERS ->
                pointwise(subgraph, place -> subgraph.hop(place) > 0 && subgraph.hop(place) % 2 == 0);
        };
    }

    private static double[] outflow(Subgraph subgraph) {
        double[] column = new double[subgraph.size()];
        for (int x = 0; x < column.length; x++) {
            if (!subgraph.onBoundary(x)) {
                for (int at = subgraph.start(x); at < subgraph.end(x); at++) {
                    if (subgraph.onBoundary(subgraph.neighbour(at))) {
                        column[x]++;
                        column[subgraph.neighbour(at)]--;
                    }
                }
            }
        }
        return column;
    }

    private static double[] innerDegrees(Subgraph subgraph, IntPredicate boundary) {
        double[] column = new double[subgraph.size()];
        for (int x = 0; x < column.length; x++) {
            column[x] = boundary.test(x) ? 0 : subgraph.degree(x);
        }
        return column;
    }

    private static Constraints pointwise(Subgraph subgraph, IntPredicate boundary) {
        List<Column> columns = new ArrayList<>();
        for (int y = 0; y < subgraph.size(); y++) {
            if (boundary.test(y)) {
                columns.add(inflow(subgraph, y));
            }
        }
        columns.add(Column.dense(innerDegrees(subgraph, boundary)));
        return new Constraints(subgraph.size(), columns);
    }

    private static Column inflow(Subgraph subgraph, int y) {
        int[] rows = new int[subgraph.degree(y) + 1];
        int inner = 0;
        for (int at = subgraph.start(y); at < subgraph.end(y); at++) {
            if (subgraph.hop(subgraph.neighbour(at)) < subgraph.hop(y)) {
                rows[inner++] = subgraph.neighbour(at);
            }
        }
        double[] values = new double[inner + 1];
        Arrays.fill(values, 1);
        rows[inner] = y;
        values[inner] = -inner;
        return Column.sparse(Arrays.copyOf(rows, inner + 1), values);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
