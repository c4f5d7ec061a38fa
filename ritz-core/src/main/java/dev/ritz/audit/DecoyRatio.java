package dev.ritz.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How much likelier a score is for a decoy than for one of the graph's links, as in the target-decoy method (Elias and Gygi,
 * 2007). Times the share of the links that are wrong, that is the chance that a link with this score is.
 */
final class DecoyRatio {
    /** The links are counted in runs from the lowest score up, each longer than the last by this factor. */
    private static final double GROWTH = 1.3;

    private static final int SHORTEST_RUN = 10;

    private final List<Run> runs = new ArrayList<>();
    private final double decoysPerLink;
    private final double bound;

    /** The links and decoys that score up to {@code highest}, and above the run before. */
    private record Run(double highest, int links, int decoys) {
        double ratio() {
            return (double) decoys / links;
        }
    }

    DecoyRatio(double[] ofLinks, double[] ofDecoys) {
        double[] links = Arrays.stream(ofLinks).sorted().toArray();
        double[] decoys = Arrays.stream(ofDecoys).sorted().toArray();
        decoysPerLink = (double) decoys.length / links.length;
        for (int from = 0, counted = 0; from < links.length; ) {
            double highest = links[(int) Math.min(links.length, Math.max(from + SHORTEST_RUN, GROWTH * from)) - 1];
            Run run = new Run(highest, countUpTo(links, highest) - from, countUpTo(decoys, highest) - counted);
            from += run.links;
            counted += run.decoys;
            add(run);
        }
        // Wrong links score as decoys do, so the lower half of those holds half of them (Storey, 2002).
        double middle = decoys.length == 0 ? 0 : decoys[decoys.length / 2];
        bound = decoys.length == 0 ? 0 : (countUpTo(links, middle) + 1.0) * decoysPerLink / countUpTo(decoys, middle);
    }

    /** Pools adjacent violators, so that the ratio never rises with the score. */
    private void add(Run next) {
        Run run = next;
        while (!runs.isEmpty() && runs.get(runs.size() - 1).ratio() <= run.ratio()) {
            Run last = runs.remove(runs.size() - 1);
            run = new Run(run.highest, last.links + run.links, last.decoys + run.decoys);
        }
        runs.add(run);
    }

    private static int countUpTo(double[] ascending, double value) {
        int count = 0;
        for (int step = Integer.highestOneBit(ascending.length); step > 0; step /= 2) {
            count += count + step <= ascending.length && ascending[count + step - 1] <= value ? step : 0;
        }
        return count;
    }

    /** NaN if there were no decoys. */
    double at(double score) {
        return runs.stream()
                        .filter(run -> run.highest >= score)
                        .findFirst()
                        .orElse(runs.get(runs.size() - 1))
                        .ratio()
                / decoysPerLink;
    }

    /** The largest share of the links that can be wrong as decoys are. Real links that have no support count too. */
    double bound() {
        return bound;
    }
}
