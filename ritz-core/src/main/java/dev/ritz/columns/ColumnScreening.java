package dev.ritz.columns;

import dev.ritz.columns.ColumnSample.Finding;
import dev.ritz.columns.ColumnSelection.Match;
import dev.ritz.columns.Dependence.Shortness;
import dev.ritz.features.Column;
import dev.ritz.features.ColumnType;
import dev.ritz.features.Coordinates;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests each column, and each pair of columns, on a sample of the links. */
final class ColumnScreening {
    private static final int MOST_PAIRS = 8_000;

    private static final int FEWEST_PAIRS = 500;

    /** All tests together read about so many cells, so a wide table gets a smaller sample. */
    private static final long BUDGET = 50_000_000;

    /** Of each kind; weaker ones add little, and every feature costs time. */
    private static final int MOST_CHOSEN = 12;

    /** About the chance that any of the tests of one kind passes on noise. */
    private static final double FALSE_ALARM = 0.02;

    /** Numbers are axes, whatever their names, if a link is shorter along them than this share of random pairs. */
    private static final double AXIS_SHORTNESS = 0.85;

    private static final int AXIS_VALUES = 20;

    private static final int MOST_AXES = 3;

    private final Graph graph;
    private final NodeFeatures features;
    private final PairSample links;
    private final int ranges;

    ColumnScreening(Graph graph, NodeFeatures features) {
        this.graph = graph;
        this.features = features;
        long pairs = 1 + on(false).count() * on(graph.twoSided()).count();
        links = PairSample.ofLinks(graph, (int) Math.max(FEWEST_PAIRS, Math.min(MOST_PAIRS, BUDGET / pairs)));
        ranges = (int) Math.max(3, Math.min(ColumnSample.FEW_VALUES, StrictMath.cbrt(graph.linkCount())));
    }

    private IntStream on(boolean ofTargets) {
        List<Column> columns = features.columns();
        return IntStream.range(0, columns.size())
                .filter(column -> columns.get(column).ofTargets() == ofTargets);
    }

    /** The largest of n normal draws is seldom above √(2 ln n). */
    private static double threshold(int tests) {
        return Math.sqrt(2 * StrictMath.log(tests / FALSE_ALARM));
    }

    ColumnSelection select() {
        Optional<Coordinates.Axes> place = Coordinates.declared(features, graph.twoSided())
                .or(this::undeclaredPlace)
                .filter(axes -> Shortness.of(new Coordinates(features, axes)::distance, links)
                                .z()
                        > threshold(1));
        List<Integer> placing = place.map(Coordinates.Axes::columns).orElse(List.of());
        IntPredicate free = column -> !placing.contains(column);
        List<Finding> alike = new ArrayList<>();
        List<Finding> popular = new ArrayList<>();
        boolean vectors = features.encoding().hasVectors() && cosineTells(links);
        for (Side side : graph.twoSided() ? List.of(Side.values()) : List.of(Side.SOURCE)) {
            boolean ofTargets = side == Side.TARGET;
            PairSample siblings = PairSample.ofSiblings(graph, ofTargets, MOST_PAIRS);
            vectors = vectors || (features.encoding().hasVectors() && cosineTells(siblings));
            on(ofTargets)
                    .filter(free)
                    .forEach(column -> alike.add(new ColumnSample(features, column, siblings.firsts())
                            .against(new ColumnSample(features, column, siblings.seconds()))));
            popular.addAll(againstDegrees(side, on(ofTargets).filter(free)));
        }
        List<Match> matches = matches(free);
        // If the two ends of links go together, so do a node's neighbours, though more weakly than a test may show.
        List<Variable> profiles = firstOfEach(
                variables(alike).stream(), matches.stream().flatMap(match -> Stream.of(match.first(), match.second())));
        return new ColumnSelection(
                matches, profiles, firstOfEach(variables(popular).stream(), profiles.stream()), place, vectors);
    }

    private static List<Variable> firstOfEach(Stream<Variable> some, Stream<Variable> more) {
        Map<Integer, Variable> byColumn = new LinkedHashMap<>();
        Stream.concat(some, more).forEach(variable -> byColumn.putIfAbsent(variable.column(), variable));
        return byColumn.values().stream().limit(MOST_CHOSEN).toList();
    }

    private boolean cosineTells(PairSample pairs) {
        return Math.abs(Shortness.of(features.matrix()::cosine, pairs).z()) > threshold(1);
    }

    private Optional<Coordinates.Axes> undeclaredPlace() {
        List<Integer> axes = on(false)
                .filter(column -> !graph.twoSided() && isAxis(column))
                .boxed()
                .sorted(Comparator.comparingDouble(
                        column -> -Shortness.of(gapIn(column), links).share()))
                .limit(MOST_AXES)
                .sorted()
                .toList();
        // Units may differ, so each axis is stretched until links are about as long on it as on the first.
        List<Integer> exponents = axes.stream()
                .map(column ->
                        (int) Math.round(StrictMath.log(meanGap(axes.get(0)) / meanGap(column)) / StrictMath.log(4))
                                * 2)
                .toList();
        return axes.isEmpty() ? Optional.empty() : Optional.of(new Coordinates.Axes(axes, exponents));
    }

    private boolean isAxis(int column) {
        ColumnType type = features.columns().get(column).type();
        if (!type.numeric()
                || type == ColumnType.DATE
                || Shortness.of(gapIn(column), links).share() < AXIS_SHORTNESS) {
            return false;
        }
        // Codes that mostly agree give short links too.
        PairSample unequal = links.filter(i -> gapIn(column).of(links.firsts()[i], links.seconds()[i]) > 0);
        return new ColumnSample(features, column, links.firsts()).valueCount() >= AXIS_VALUES
                && Shortness.of(gapIn(column), unequal).share() >= AXIS_SHORTNESS;
    }

    private Measure gapIn(int column) {
        return (u, v) -> Math.abs(features.cell(u, column) - features.cell(v, column));
    }

    private double meanGap(int column) {
        return Arrays.stream(links.measure(gapIn(column), links.size()))
                .average()
                .orElseThrow();
    }

    private List<Match> matches(IntPredicate free) {
        List<ColumnSample> firsts = samples(on(false).filter(free), links.firsts());
        List<ColumnSample> seconds = samples(on(graph.twoSided()).filter(free), links.seconds());
        List<Finding> findings = firsts.stream()
                .flatMap(first -> seconds.stream().map(first::against))
                .toList();
        // Two columns that are related within a node seem related across a link, but less than each with itself.
        double[] withItself = new double[features.columns().size()];
        findings.stream()
                .filter(found -> found.first().index == found.second().index)
                .forEach(found ->
                        withItself[found.first().index] = found.dependence().information());
        Predicate<Finding> direct = found -> found.dependence().information()
                >= Math.max(withItself[found.first().index], withItself[found.second().index]);
        return strongest(
                        findings,
                        found -> found.first().index == found.second().index ? firsts.size() : findings.size())
                .filter(direct)
                .limit(4L * MOST_CHOSEN)
                .filter(found -> found.first().index == found.second().index || found.beatsShuffles())
                .map(found -> new Match(found.variable(found.first(), ranges), found.variable(found.second(), ranges)))
                .flatMap(match ->
                        graph.directed() || graph.twoSided() ? Stream.of(match) : Stream.of(match, match.reversed()))
                .distinct()
                .limit(MOST_CHOSEN)
                .toList();
    }

    private List<ColumnSample> samples(IntStream columns, int[] nodes) {
        return columns.mapToObj(column -> new ColumnSample(features, column, nodes))
                .toList();
    }

    private List<Finding> againstDegrees(Side side, IntStream columns) {
        int[] nodes = graph.nodes()
                .on(side)
                .filter(node -> graph.degree(node) > 0)
                .limit(MOST_PAIRS)
                .toArray();
        ColumnSample degrees = new ColumnSample(
                -1,
                Column.ofNumbers("degree", false),
                nodes,
                Arrays.stream(nodes).mapToDouble(graph::degree).toArray());
        return samples(columns, nodes).stream()
                .map(sample -> sample.against(degrees))
                .toList();
    }

    private List<Variable> variables(List<Finding> findings) {
        return strongest(findings, found -> findings.size())
                .limit(MOST_CHOSEN)
                .map(found -> found.variable(found.first(), ranges))
                .toList();
    }

    private static Stream<Finding> strongest(List<Finding> findings, ToIntFunction<Finding> tests) {
        return findings.stream()
                .filter(found -> found.dependence().z() > threshold(tests.applyAsInt(found)))
                .sorted(Comparator.comparingDouble(found -> -found.dependence().information()));
    }
}
