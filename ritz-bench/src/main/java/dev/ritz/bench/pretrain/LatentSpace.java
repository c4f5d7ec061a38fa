package dev.ritz.bench.pretrain;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Hidden places and popularities of generated nodes. A node prefers partners that are popular, and near it by rank. Tight
 * clusters give blocks, few dimensions give geometric graphs, and mirrored dimensions make opposites attract.
 */
final class LatentSpace {
    private final Nodes nodes;
    private final SplittableRandom random;
    private final double[][] places;
    private final double[] popularity;
    private final double[] activity;
    private final int mirrored;
    private final double reach;
    private final double decay;
    private final Map<Integer, double[]> preferences = new HashMap<>();

    LatentSpace(Nodes nodes, double degree, SplittableRandom random) {
        this.nodes = nodes;
        this.random = random;
        int dimensions = random.nextBoolean() ? random.nextInt(2, 4) : random.nextInt(3, 10);
        double[][] centres = new double[(int) GeneratedGraph.between(2, nodes.count() / 5.0, random)][];
        Arrays.setAll(centres, i -> random.doubles(dimensions, -1, 1).toArray());
        double spread = GeneratedGraph.between(0.03, 1, random);
        places = new double[nodes.count()][];
        Arrays.setAll(
                places,
                node -> Arrays.stream(centres[random.nextInt(centres.length)])
                        .map(x -> x + spread * random.nextGaussian())
                        .toArray());
        double skew = random.nextDouble(1.8);
        popularity = IntStream.range(0, nodes.count())
                .mapToDouble(node -> StrictMath.exp(skew * random.nextGaussian()))
                .toArray();
        double power = random.nextDouble(0.3, 1);
        activity = cumulative(Arrays.stream(popularity)
                .limit(nodes.sourceCount())
                .map(x -> StrictMath.pow(x, power))
                .toArray());
        mirrored = random.nextInt(5) == 0 ? random.nextInt(1, dimensions + 1) : 0;
        reach = degree * GeneratedGraph.between(0.1, 4, random);
        decay = random.nextDouble(1.2, 5);
    }

    int source() {
        return draw(activity);
    }

    int partnerOf(int source) {
        return draw(preferences.computeIfAbsent(source, this::preferencesOf));
    }

    private double[] preferencesOf(int source) {
        double[] nearness = new double[nodes.count()];
        Arrays.setAll(nearness, node -> -squaredDistance(places[source], places[node], mirrored));
        double[] weights = new double[nodes.count()];
        int rank = 0;
        for (int node : Orders.descending(nearness)) {
            weights[node] = nodes.canLink(source, node) ? popularity[node] * StrictMath.pow(reach + rank++, -decay) : 0;
        }
        return cumulative(weights);
    }

    /** A bag of words for each node. Words have places too, and a node uses those near it, among some noise. */
    NodeFeatures words() {
        double[][] vocabulary = new double[(int) GeneratedGraph.between(100, 1_500, random)][];
        Arrays.setAll(vocabulary, word -> places[random.nextInt(places.length)]);
        double length = GeneratedGraph.between(8, 50, random);
        double noise = random.nextDouble(0.2, 0.8);
        double breadth = vocabulary.length * GeneratedGraph.between(0.02, 0.25, random);
        SparseMatrix.Builder rows = new SparseMatrix.Builder(vocabulary.length);
        for (double[] place : places) {
            int[] nearest = Orders.descending(Arrays.stream(vocabulary)
                    .mapToDouble(word -> -squaredDistance(place, word, 0))
                    .toArray());
            float[] row = new float[vocabulary.length];
            for (int i = 0; i < length; i++) {
                row[
                        random.nextDouble() < noise
                                ? (int) GeneratedGraph.between(1, row.length, random)
                                : nearest[(int) (breadth * random.nextExponential()) % row.length]] = 1;
            }
            rows.addRow(row);
        }
        return NodeFeatures.of(rows.build());
    }

    private static double squaredDistance(double[] from, double[] to, int mirrored) {
        double sum = 0;
        for (int k = 0; k < from.length; k++) {
            double gap = k < mirrored ? from[k] + to[k] : from[k] - to[k];
            sum += gap * gap;
        }
        return sum;
    }

    private static double[] cumulative(double[] weights) {
        for (int i = 1; i < weights.length; i++) {
            weights[i] += weights[i - 1];
        }
        return weights;
    }

    private int draw(double[] cumulative) {
        int found = Arrays.binarySearch(cumulative, random.nextDouble() * cumulative[cumulative.length - 1]);
        return found < 0 ? -found - 1 : found;
    }
}
