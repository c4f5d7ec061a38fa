package dev.ritz.testing;

import dev.ritz.columns.Measure;
import dev.ritz.features.Attributes;
import dev.ritz.features.Coordinates;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;

/** Seeded networks with a node table, whose links follow a known rule. */
public final class Described {
    private Described() {}

    /** Nodes n0, n1 and so on. Each pair is a link with the chance that the rule gives their numbers. */
    public static NetworkBuilder oneSide(int count, IntFunction<Map<String, String>> cells, Measure chance, long seed) {
        Random random = new Random(seed);
        NetworkBuilder builder = NetworkBuilder.undirected();
        for (int u = 0; u < count; u++) {
            builder.cells("n" + u, cells.apply(u));
            for (int v = 0; v < u; v++) {
                if (random.nextDouble() < chance.of(u, v)) {
                    builder.addLink("n" + u, "n" + v);
                }
            }
        }
        return builder;
    }

    /** People in dormitories of twenty, whose numbers say nothing. Half of the pairs in one are links. */
    public static NetworkBuilder dormitories(int count) {
        double[] noise = new Random(1).doubles(count).toArray();
        return oneSide(
                count,
                node -> Map.of("dorm", dormOf(node), "noise", "" + noise[node]),
                (u, v) -> u / 20 == v / 20 ? 0.5 : 0.002,
                2);
    }

    public static String dormOf(int node) {
        return "" + (node / 20 * 37 % 101);
    }

    /** A bee b0, b1.. may visit a plant p0, p1.. if its tongue is one to two times as long as the corolla. */
    public static Network pollinators() {
        Random random = new Random(3);
        NetworkBuilder builder = NetworkBuilder.twoSided();
        for (int i = 0; i < 120; i++) {
            builder.cells(Side.SOURCE, "p" + i, Map.of("corolla", "" + length(i), "a", "" + random.nextDouble()));
            builder.cells(Side.TARGET, "b" + i, Map.of("tongue", "" + length(i), "z", "" + random.nextDouble()));
            for (int bee = 0; bee < 120; bee++) {
                if (fits(i, bee) && random.nextDouble() < 0.3) {
                    builder.addLink("p" + i, "b" + bee);
                }
            }
        }
        return builder.build();
    }

    public static boolean fits(int plant, int bee) {
        return length(bee) >= length(plant) && length(bee) <= 2 * length(plant);
    }

    public static double length(int species) {
        return Math.round(20 * Math.pow(1.03, species)) / 10.0;
    }

    /** Nodes with these places, in the order given. */
    public static NodeFeatures places(List<String> axes, double[][] points) {
        Map<String, List<String>> columns = new HashMap<>();
        for (String axis : axes) {
            columns.put(
                    axis,
                    Arrays.stream(points)
                            .map(point -> point.length == 0 ? "" : "" + point[axes.indexOf(axis)])
                            .toList());
        }
        Attributes table = new Attributes(points.length, columns);
        return TableEncoding.fit(table).encode(table);
    }

    public static Coordinates coordinates(NodeFeatures features) {
        return new Coordinates(features, Coordinates.declared(features, false).orElseThrow());
    }
}
