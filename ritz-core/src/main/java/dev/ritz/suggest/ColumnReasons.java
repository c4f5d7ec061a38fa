package dev.ritz.suggest;

import dev.ritz.columns.Bins;
import dev.ritz.columns.ColumnEvidence;
import dev.ritz.columns.ColumnSelection;
import dev.ritz.columns.Profile;
import dev.ritz.features.Column;
import dev.ritz.features.ColumnEncoding;
import dev.ritz.features.ColumnType;
import dev.ritz.features.Coordinates;
import dev.ritz.features.NodeFeatures;
import dev.ritz.features.TableEncoding;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Phrases about two nodes' rows. A cell is named only if the graph's links show that it speaks for a link. */
final class ColumnReasons {
    /** A cell must make a link about half as likely again. */
    private static final double LEAST_LOG_LIFT = 0.35;

    /** As many columns or words as fit in a short phrase. */
    private static final int NAMED = 3;

    /** Unrelated texts share a few common words, so a smaller cosine is not worth giving as a reason. */
    private static final double SIMILAR_COSINE = 0.2;

    /** Of an angle within 20 degrees of a straight line. */
    private static final double IN_LINE = -0.94;

    private final Graph graph;
    private final NodeFeatures features;
    private final IntFunction<String> shown;
    private final ColumnSelection selection;
    private final ColumnEvidence evidence;
    private final List<Profile> profiles;

    ColumnReasons(Graph graph, NodeFeatures features, IntFunction<String> shown) {
        this.graph = graph;
        this.features = features;
        this.shown = shown;
        selection = ColumnSelection.of(graph, features);
        evidence = new ColumnEvidence(graph, features, selection);
        profiles = selection.profiles().stream()
                .map(variable -> new Profile(features, variable, graph))
                .toList();
    }

    /** "40 m away, in line with its link from A" */
    Optional<String> place(int node, int partner) {
        return evidence.place()
                .filter(places -> evidence.logLiftOfDistance(node, partner) >= LEAST_LOG_LIFT)
                .map(places -> distance(places, node, partner) + inLine(places, node, partner));
    }

    private String distance(Coordinates places, int node, int partner) {
        double distance = places.surfaceDistance(node, partner);
        if (places.onGlobe()) {
            return distance < 1000
                    ? String.format(Locale.ROOT, "%.0f m away", distance)
                    : String.format(Locale.ROOT, distance < 10_000 ? "%.1f km away" : "%,.0f km away", distance / 1000);
        }
        Coordinates.Axes axes = selection.place().orElseThrow();
        List<String> names = axes.columns().stream()
                .limit(axes.exponents().size())
                .map(column -> features.columns().get(column).name())
                .toList();
        boolean oneUnit = axes.exponents().stream().allMatch(exponent -> exponent == 0);
        return (oneUnit ? Column.spellNumber(distance) + " away in " : "close in ") + list(names);
    }

    private String inLine(Coordinates places, int node, int partner) {
        return places.axisCount() == 1
                ? ""
                : graph.neighbours()
                        .first(node, Profile.NEIGHBOURS)
                        .boxed()
                        .filter(other -> places.cosine(node, partner, other) <= IN_LINE)
                        .min(Comparator.comparingDouble(other -> places.cosine(node, partner, other)))
                        .map(other -> ", in line with its link to " + shown.apply(other))
                        .orElse("");
    }

    /** "same dorm and year", or "corolla 8.4 against tongue 9.1" */
    Optional<String> matches(int node, int partner) {
        int u = evidence.first(node, partner);
        int v = evidence.second(node, partner);
        List<String> same = new ArrayList<>();
        List<String> phrases = new ArrayList<>();
        evidence.comparisons().stream()
                .filter(one -> one.logLift(u, v) >= LEAST_LOG_LIFT)
                .sorted(Comparator.comparingDouble(one -> -one.logLift(u, v)))
                .limit(NAMED)
                .forEach(one -> {
                    boolean oneName =
                            one.first().name().equalsIgnoreCase(one.second().name());
                    if (oneName && one.agrees(u, v)) {
                        same.add(one.first().name());
                    } else {
                        phrases.add(one.first().name() + " " + one.first().spell(one.firstCell(u)) + " against "
                                + (oneName ? "" : one.second().name() + " ")
                                + one.second().spell(one.secondCell(v)));
                    }
                });
        if (!same.isEmpty()) {
            phrases.add(0, "same " + list(same));
        }
        return phrases.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", phrases));
    }

    /** "both have drama and war in genres"; a matrix has only a cosine. */
    Optional<String> words(int u, int v) {
        double cosine = features.encoding().hasVectors() ? features.matrix().cosine(u, v) : 0;
        if (!(cosine >= SIMILAR_COSINE)) {
            return Optional.empty();
        }
        boolean ofTargets = graph.nodes().side(u) == Side.TARGET;
        TableEncoding table =
                ofTargets ? features.encoding().targets() : features.encoding().sources();
        int offset = ofTargets ? features.encoding().sources().width() : 0;
        for (ColumnEncoding column : table.columns()) {
            List<String> shared = column.type() == ColumnType.TEXT ? sharedWords(column, offset, u, v) : List.of();
            if (!shared.isEmpty()) {
                return Optional.of("both have " + list(shared) + " in " + column.name());
            }
            offset += column.width();
        }
        return table.columns().stream().anyMatch(column -> column.type() == ColumnType.TEXT)
                ? Optional.empty()
                : Optional.of(String.format(Locale.ROOT, "similar features (cosine %.2f)", cosine));
    }

    /** The rarest. */
    private List<String> sharedWords(ColumnEncoding column, int offset, int u, int v) {
        SparseMatrix rows = features.matrix();
        return IntStream.range(rows.start(u), rows.end(u))
                .mapToObj(at -> rows.column(at) - offset)
                .filter(term -> term >= 0 && term < column.width() && rows.find(v, offset + term) >= 0)
                .sorted(Comparator.comparingDouble(term -> -column.rarities().get(term)))
                .limit(NAMED)
                .map(term -> "\"" + column.terms().get(term) + "\"")
                .toList();
    }

    /** How one end is like the neighbours of the other, which is all there is to say where one side has a table. */
    Optional<String> likeNeighbours(int node, int other) {
        int[] neighbours = Profile.neighbours(graph, other);
        return likeInWords(node, other, neighbours)
                .or(() -> profiles.stream()
                        .filter(profile -> cellsLike(profile, node, other).length > 0)
                        .max(Comparator.comparingDouble(profile ->
                                profile.lift(neighbours, profile.bins().of(node))))
                        .map(profile -> likeInCells(profile, node, other)));
    }

    private Optional<String> likeInWords(int node, int other, int[] neighbours) {
        SparseMatrix rows = features.matrix();
        return Arrays.stream(neighbours)
                .boxed()
                .filter(like ->
                        like != node && features.encoding().hasVectors() && rows.cosine(node, like) >= SIMILAR_COSINE)
                .max(Comparator.comparingDouble(like -> rows.cosine(node, like)))
                .flatMap(like -> words(node, like)
                        .map(words -> shown.apply(other) + " is linked to " + shown.apply(like) + ", which is like "
                                + shown.apply(node) + ": " + words));
    }

    private double[] cellsLike(Profile profile, int node, int other) {
        int bin = profile.bins().of(node);
        return graph.neighbours()
                .first(other, Reasons.BUDGET)
                .filter(like ->
                        like != node && bin != Bins.UNKNOWN && profile.bins().of(like) == bin)
                .mapToDouble(profile::cell)
                .toArray();
    }

    /** "Ann has 59 links, 7 of them with price 12.5 to 60" */
    private String likeInCells(Profile profile, int node, int other) {
        double[] cells = cellsLike(profile, node, other);
        DoubleSummaryStatistics range = DoubleStream.concat(Arrays.stream(cells), DoubleStream.of(profile.cell(node)))
                .summaryStatistics();
        return String.format(
                Locale.ROOT,
                "%s has %s, %s%,d of them with %s %s",
                shown.apply(other),
                Reasons.count(graph.degree(other), false, "link"),
                graph.degree(other) > Reasons.BUDGET ? "at least " : "",
                cells.length,
                profile.column().name(),
                DoubleStream.of(range.getMin(), range.getMax())
                        .mapToObj(profile.column()::spell)
                        .distinct()
                        .collect(Collectors.joining(" to ")));
    }

    private static String list(List<String> names) {
        int last = names.size() - 1;
        return last == 0 ? names.get(0) : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }
}
