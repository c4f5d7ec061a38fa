package dev.ritz.features;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where each node lies, on one to three axes. A latitude and a longitude become a point in space, in metres, so that the
 * date line and the poles are like anywhere else. Immutable.
 */
public final class Coordinates {
    /** The mean radius of the Earth (IUGG). */
    private static final double RADIUS = 6_371_008.8;

    private final int axisCount;
    private final boolean onGlobe;
    private final double[] points;

    /**
     * Columns that place the nodes. With two sides, both have such columns.
     *
     * @param columns the sources' axes, and then any of the targets' in the same order
     * @param exponents for each axis, the power of two by which it is multiplied
     */
    public record Axes(List<Integer> columns, List<Integer> exponents) {
        /** Columns in one unit. */
        public static Axes of(List<Integer> sources, List<Integer> targets) {
            return new Axes(
                    Stream.concat(sources.stream(), targets.stream()).toList(), Collections.nCopies(sources.size(), 0));
        }
    }

    public Coordinates(NodeFeatures features, Axes axes) {
        int given = axes.exponents.size();
        onGlobe = features.columns().get(axes.columns.get(0)).type() == ColumnType.LATITUDE;
        axisCount = onGlobe ? 3 : given;
        points = NodeFeatures.unknownCells(features.rows(), axisCount);
        double[] cells = new double[given];
        for (int side = 0; side < axes.columns.size(); side += given) {
            for (int node = 0; node < features.rows(); node++) {
                for (int axis = 0; axis < given; axis++) {
                    cells[axis] =
                            Math.scalb(features.cell(node, axes.columns.get(side + axis)), axes.exponents.get(axis));
                }
                if (Arrays.stream(cells).noneMatch(Double::isNaN)) {
                    System.arraycopy(onGlobe ? onSphere(cells) : cells, 0, points, node * axisCount, axisCount);
                }
            }
        }
    }

    /** The columns whose types are axes. With two sides, both must have the same axes. */
    public static Optional<Axes> declared(NodeFeatures features, boolean twoSided) {
        List<Column> all = features.columns();
        Map<Boolean, List<Integer>> sides = IntStream.range(0, all.size())
                .boxed()
                .filter(column -> all.get(column).type().axis())
                .sorted(Comparator.comparing(column -> all.get(column).type()))
                .collect(Collectors.partitioningBy(column -> all.get(column).ofTargets()));
        List<Integer> sources = sides.getOrDefault(false, List.of());
        List<Integer> targets = sides.getOrDefault(true, List.of());
        Function<List<Integer>, List<ColumnType>> types = columns ->
                columns.stream().map(column -> all.get(column).type()).toList();
        return sources.isEmpty() || (twoSided && !types.apply(sources).equals(types.apply(targets)))
                ? Optional.empty()
                : Optional.of(Axes.of(sources, targets));
    }

    private static double[] onSphere(double[] degrees) {
        double latitude = Math.toRadians(degrees[0]);
        double longitude = Math.toRadians(degrees[1]);
        double ring = RADIUS * StrictMath.cos(latitude);
        return new double[] {
            ring * StrictMath.cos(longitude), ring * StrictMath.sin(longitude), RADIUS * StrictMath.sin(latitude)
        };
    }

    public int axisCount() {
        return axisCount;
    }

    public boolean onGlobe() {
        return onGlobe;
    }

    public boolean has(int node) {
        return !Double.isNaN(of(node, 0));
    }

    /** NaN for a node without a place. */
    public double of(int node, int axis) {
        return points[node * axisCount + axis];
    }

    /** In a straight line, which on the globe is a chord. NaN if a place is unknown. */
    public double distance(int u, int v) {
        return Math.sqrt(dot(u, v, v));
    }

    /** On the globe, along a great circle. */
    public double surfaceDistance(int u, int v) {
        return onGlobe ? 2 * RADIUS * StrictMath.asin(Math.min(1, distance(u, v) / (2 * RADIUS))) : distance(u, v);
    }

    /** Of the angle at a node between the ways to two others; NaN if either has no length. */
    public double cosine(int at, int one, int other) {
        return dot(at, one, other) / Math.sqrt(dot(at, one, one) * dot(at, other, other));
    }

    /** The inner product of the ways from a node to two others. */
    double dot(int from, int one, int other) {
        double sum = 0;
        for (int axis = 0; axis < axisCount; axis++) {
            sum += (of(one, axis) - of(from, axis)) * (of(other, axis) - of(from, axis));
        }
        return sum;
    }

    /** How far the way from u to v goes along an axis; on the globe, to the east, to the north and upwards. */
    public double along(int u, int v, int axis) {
        if (!onGlobe) {
            return of(v, axis) - of(u, axis);
        }
        double ring = Math.sqrt(of(u, 0) * of(u, 0) + of(u, 1) * of(u, 1));
        double outwards = (of(u, 0) * of(v, 0) + of(u, 1) * of(v, 1)) / ring;
        return switch (axis) {
            case 0 -> (of(u, 0) * of(v, 1) - of(u, 1) * of(v, 0)) / ring;
            case 1 -> (ring * of(v, 2) - of(u, 2) * outwards) / RADIUS;
            default -> (ring * outwards + of(u, 2) * of(v, 2)) / RADIUS - RADIUS;
        };
    }
}
