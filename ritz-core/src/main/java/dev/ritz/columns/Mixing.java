package dev.ritz.columns;

import dev.ritz.graph.Pairs;
import dev.ritz.kernel.SparseMatrix;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A mixing matrix (Newman, 2003) as lifts: how many times more often two values are the ends of a pair than chance would
 * have it. A lift with few pairs behind it is shrunk towards that of all equal values, or of all unequal ones.
 */
public final class Mixing {
    /** The prior counts for as many expected pairs. */
    private static final double PRIOR = 2;

    private final Bins firsts;
    private final Bins seconds;
    private final int[] twins;
    private final SparseMatrix counts;
    private final double[] firstCounts;
    private final double[] secondShares;
    private final double equalLift;
    private final double unequalLift;

    /** {@code twins} has, for each bin of the first ends, the bin of the second that is equal to it, if any. */
    Mixing(Bins firsts, Bins seconds, int[] twins, PairSample pairs) {
        this.firsts = firsts;
        this.seconds = seconds;
        this.twins = twins;
        long[] cells = IntStream.range(0, pairs.size())
                .filter(i -> knows(pairs.firsts()[i], pairs.seconds()[i]))
                .mapToLong(i -> Pairs.pack(firsts.of(pairs.firsts()[i]), seconds.of(pairs.seconds()[i])))
                .sorted()
                .toArray();
        counts = count(cells);
        firstCounts =
                IntStream.range(0, firsts.count()).mapToDouble(counts::rowSum).toArray();
        secondShares = new double[seconds.count()];
        Arrays.stream(cells).forEach(cell -> secondShares[Pairs.targetOf(cell)] += 1.0 / cells.length);
        double equal = 0;
        double expected = 0;
        for (int bin = 0; bin < twins.length; bin++) {
            equal += twins[bin] < 0 ? 0 : count(bin, twins[bin]);
            expected += twins[bin] < 0 ? 0 : firstCounts[bin] * secondShares[twins[bin]];
        }
        equalLift = (equal + 1) / (expected + 1);
        unequalLift = (cells.length - equal + 1) / (cells.length - expected + 1);
    }

    /** Of one column with itself. */
    public static Mixing within(Bins bins, PairSample pairs) {
        return new Mixing(bins, bins, IntStream.range(0, bins.count()).toArray(), pairs);
    }

    private SparseMatrix count(long[] sorted) {
        SparseMatrix.Builder rows = new SparseMatrix.Builder(seconds.count());
        for (int bin = 0, at = 0; bin < firsts.count(); bin++) {
            while (at < sorted.length && Pairs.sourceOf(sorted[at]) == bin) {
                int start = at;
                while (at < sorted.length && sorted[at] == sorted[start]) {
                    at++;
                }
                rows.add(Pairs.targetOf(sorted[start]), (float) (at - start));
            }
            rows.endRow();
        }
        return rows.build();
    }

    private double count(int firstBin, int secondBin) {
        int at = counts.find(firstBin, secondBin);
        return at < 0 ? 0 : counts.value(at);
    }

    /** The bins of the second ends. */
    public Bins seconds() {
        return seconds;
    }

    public boolean knows(int first, int second) {
        return firsts.of(first) != Bins.UNKNOWN && seconds.of(second) != Bins.UNKNOWN;
    }

    /** For two nodes; 1 if a cell is unknown. */
    public double lift(int first, int second) {
        return liftOfBin(first, seconds.of(second));
    }

    /** For a node and a bin of the second ends. */
    public double liftOfBin(int first, int secondBin) {
        int bin = firsts.of(first);
        if (bin == Bins.UNKNOWN || secondBin == Bins.UNKNOWN) {
            return 1;
        }
        double prior = twins[bin] == secondBin ? equalLift : unequalLift;
        return (count(bin, secondBin) + PRIOR * prior) / (firstCounts[bin] * secondShares[secondBin] + PRIOR);
    }

    /** The bin that is equal to a node's, and some that it was seen with. */
    public IntStream likelyBins(int first, int most) {
        int bin = firsts.of(first);
        return bin == Bins.UNKNOWN
                ? IntStream.empty()
                : IntStream.concat(
                        IntStream.of(twins[bin]),
                        IntStream.range(counts.start(bin), counts.end(bin))
                                .limit(most)
                                .map(counts::column));
    }
}
