package dev.ritz.columns;

import dev.ritz.features.Column;
import dev.ritz.features.ColumnType;
import dev.ritz.features.NodeFeatures;
import java.util.function.Supplier;

/**
 * A column of a pair's first end against one of its second, with what a graph's links show of how the two go together.
 * With two sides the first end is the one on the source side.
 */
public final class Comparison {
    private final NodeFeatures features;
    private final ColumnSelection.Match match;
    private final Column first;
    private final Column second;
    private final boolean oneColumn;
    private final Mixing mixing;
    private final Supplier<Mixing> reversed;
    private final LikelihoodRatio byDifference;
    private final LikelihoodRatio byRatio;

    public Comparison(NodeFeatures features, ColumnSelection.Match match, PairSample links) {
        this.features = features;
        this.match = match;
        first = features.columns().get(match.first().column());
        second = features.columns().get(match.second().column());
        oneColumn = match.first().column() == match.second().column();
        Bins firsts = Bins.of(features, match.first());
        Bins seconds = match.first().equals(match.second()) ? firsts : Bins.of(features, match.second());
        mixing = new Mixing(firsts, seconds, firsts.twinsIn(seconds, first, second), links);
        reversed = () -> new Mixing(seconds, firsts, seconds.twinsIn(firsts, second, first), links.reversed());
        byDifference = new LikelihoodRatio(this::difference, links);
        byRatio = new LikelihoodRatio(this::logRatio, links);
    }

    public Column first() {
        return first;
    }

    public Column second() {
        return second;
    }

    public double firstCell(int u) {
        return features.cell(u, match.first().column());
    }

    public double secondCell(int v) {
        return features.cell(v, match.second().column());
    }

    public Mixing mixing() {
        return mixing;
    }

    /** The mixing as the second ends see it. */
    public Mixing reversedMixing() {
        return reversed.get();
    }

    /** Whether both are quantities, or both dates. */
    public boolean subtracts() {
        return first.type().numeric()
                && second.type().numeric()
                && (first.type() == ColumnType.DATE) == (second.type() == ColumnType.DATE);
    }

    public boolean divides() {
        return subtracts() && first.type() != ColumnType.DATE;
    }

    /** False also if a cell is unknown. */
    public boolean agrees(int u, int v) {
        return (oneColumn ? firstCell(u) : Bins.translate(firstCell(u), first, second)) == secondCell(v);
    }

    /** The second less the first, or NaN. */
    public double difference(int u, int v) {
        return subtracts() ? secondCell(v) - firstCell(u) : Double.NaN;
    }

    /** Of the second to the first; NaN unless both are positive. */
    public double logRatio(int u, int v) {
        return divides() && firstCell(u) > 0 && secondCell(v) > 0
                ? StrictMath.log(secondCell(v) / firstCell(u))
                : Double.NaN;
    }

    public double logLiftOfDifference(int u, int v) {
        return byDifference.log(u, v);
    }

    public double logLiftOfRatio(int u, int v) {
        return byRatio.log(u, v);
    }

    /** What the two cells add to the log-odds of a link. For quantities, three estimates of it are averaged. */
    public double logLift(int u, int v) {
        double mixed = StrictMath.log(mixing.lift(u, v));
        boolean codes = match.first().ranges() == 0 && match.second().ranges() == 0;
        if (codes || !subtracts()) {
            return mixed;
        }
        double sum = mixed + byDifference.log(u, v);
        return Double.isNaN(logRatio(u, v)) ? sum / 2 : (sum + byRatio.log(u, v)) / 3;
    }
}
