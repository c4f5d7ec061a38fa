package dev.ritz.signrank;

import dev.ritz.support.Progress;
import org.jspecify.annotations.Nullable;

/** Looks for the least size at which a family has a faithful fit. */
record SizeSearch(Family family, int tries, Progress.Stage stage) {
    /**
     * Doubles the size until a fit is faithful, and then comes down. A failure costs many times more than a success, so
     * each step covers a quarter of the open range, not half. If no fit is faithful, the best is returned.
     *
     * @param lowest no smaller size can be faithful
     */
    Fit least(int lowest, int start, int highest) {
        int failed = lowest - 1;
        int size = Math.min(highest, Math.max(lowest, start));
        Fit best = at(size, null);
        while (!best.faithful() && size < highest) {
            failed = size;
            size = Math.min(highest, 2 * size);
            best = best.orBetter(at(size, null));
        }
        best = descend(best, failed);
        boolean stoppedByRandomStart = best.latentDimension() == failed + 1 && family.startsFromLarger();
        return stoppedByRandomStart ? stepDown(best, lowest) : best;
    }

    private Fit descend(Fit from, int failedBefore) {
        Fit best = from;
        int failed = failedBefore;
        while (best.faithful() && best.latentDimension() > failed + 1) {
            int size = best.latentDimension() - Math.max(1, (best.latentDimension() - failed) / 4);
            Fit smaller = at(size, best);
            if (smaller.faithful()) {
                best = smaller;
            } else {
                failed = size;
            }
        }
        return best;
    }

    private Fit stepDown(Fit from, int lowest) {
        Fit best = from;
        while (best.faithful() && best.latentDimension() > lowest) {
            Fit smaller = at(best.latentDimension() - 1, best);
            if (!smaller.faithful()) {
                break;
            }
            best = smaller;
        }
        return best;
    }

    /** The first faithful try at a size, or else the best. */
    Fit at(int size, @Nullable Fit larger) {
        Fit best = family.fit(size, 0, larger);
        for (int attempt = 1; attempt < tries && !best.faithful(); attempt++) {
            best = best.orBetter(family.fit(size, attempt, larger));
        }
        stage.advance(1);
        return best;
    }
}
