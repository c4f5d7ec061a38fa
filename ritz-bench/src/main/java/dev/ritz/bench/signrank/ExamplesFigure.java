package dev.ritz.bench.signrank;

import dev.ritz.graph.Pairs;
import dev.ritz.signrank.TrigonometricForm;
import java.util.stream.IntStream;

/** Graphs of Theorems 1 and 2 at several x, with each node at its own vector; those of rank 3 are seen from above. */
final class ExamplesFigure {
    private static final int NODES = 12;
    private static final int[] MOMENTS = {1, 2, 5, 11};
    private static final int CELL = 210;
    private static final int RADIUS = 80;

    private ExamplesFigure() {}

    static String draw() {
        Svg svg = new Svg(MOMENTS.length * CELL, 2 * CELL);
        for (int rank = 2; rank <= 3; rank++) {
            for (int i = 0; i < MOMENTS.length; i++) {
                cell(svg, rank, MOMENTS[i], (i + 0.5) * CELL, (rank - 1.55) * CELL);
            }
        }
        return svg.finish();
    }

    private static void cell(Svg svg, int rank, int x, double across, double down) {
        TrigonometricForm form = TrigonometricForm.ofPrimes(NODES, rank);
        double[][] places = IntStream.range(0, NODES)
                .mapToObj(node -> form.vector(node, x))
                .map(z -> new double[] {across + RADIUS * z[0], down - RADIUS * z[1]})
                .toArray(double[][]::new);
        Pairs links = form.graph(x).links();
        for (int link = 0; link < links.size(); link++) {
            double[] from = places[links.source(link)];
            double[] to = places[links.target(link)];
            svg.line("#999", 1, from[0], from[1], to[0], to[1]);
        }
        for (int node = 0; node < NODES; node++) {
            boolean below = rank == 3 && form.vector(node, x)[2] < 0;
            svg.dot(below ? "#e69f00" : "#0072b2", places[node][0], places[node][1]);
        }
        svg.text("rank ≤ " + rank + ", x = " + x, across, down + RADIUS + 24, "middle");
    }
}
