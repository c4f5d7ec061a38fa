package dev.ritz.signrank;

import org.jspecify.annotations.Nullable;

/** One model at every size, on one graph. */
interface Family {
    /**
     * Makes one try at a size.
     *
     * @param attempt counted from 0 at each size; each starts from another place
     * @param larger a fit of a larger size, from which the try may start
     */
    Fit fit(int latentDimension, int attempt, @Nullable Fit larger);

    /** Whether a larger fit is of use, so that a size which failed without one is worth another try. */
    boolean startsFromLarger();
}
