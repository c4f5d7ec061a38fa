package dev.ritz.model.plus;

import dev.ritz.sampling.Event;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.Moments;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rounds of training. Each hides a tenth of the links, and the model learns to find them from the rest, since
 * evidence gathered with a link present would give it away. Ten rounds hide every link, or every group, once. Links with
 * times are hidden in windows of whole moments that slide back from the latest.
 *
 * @param ofNodes whether a round hides all the links of a tenth of the nodes instead
 * @param large whether one round is enough, since it has more examples than are used
 * @param given the only round, if its links were hidden beforehand
 */
record Rounds(
        View view, boolean ofNodes, boolean large, @Nullable Holdout given, int count, long seed) {
    /** A tenth, as in ten-fold cross-validation, leaves a view nearly as dense as the graph that is asked about. */
    static final int FOLDS = 10;

    private static final double SHARE = 1.0 / FOLDS;
    /** The share of the links, from the latest, within which the windows start; older views are less like the present. */
    private static final double LOOK_BACK = 0.36;
    /** Where moments are as long as years, windows must start further back to differ, but not beyond this share. */
    private static final double FURTHEST_BACK = 0.6;

    /** As many rounds as fill a quota, when one yields so much: at least a few, for variety, and at most {@code most}. */
    Rounds toFill(long quota, long yield, int most) {
        if (large) {
            return this;
        }
        int fewest = view.graph().values().timed() ? 4 : 2;
        long needed = (quota + yield) / Math.max(1, yield);
        return new Rounds(view, ofNodes, false, null, (int) Math.max(fewest, Math.min(most, needed)), seed);
    }

    /** The events that a round with times hides. */
    List<Event> events(int round) {
        Moments moments = Moments.of(view);
        int from = start(round, moments);
        return Event.between(
                view.graph(),
                moments.startOf(moments.cutAfter(from + Math.round(SHARE * moments.count()))),
                moments.startOf(from));
    }

    Holdout get(int round) {
        if (given != null) {
            return given;
        }
        int fold = round % FOLDS;
        if (ofNodes) {
            return view.hideNodes(fold * SHARE, (fold + 1) * SHARE, Hashing.of(seed, round / FOLDS));
        }
        Moments moments = Moments.of(view);
        if (moments.canCut()) {
            double from = (double) start(round, moments) / moments.count();
            return view.hide(from, from + SHARE, seed);
        }
        return view.hide(fold * SHARE, (fold + 1) * SHARE, Hashing.of(seed, round / FOLDS));
    }

    /** Each window starts at an earlier moment than the last; when the moments run out, the windows begin again. */
    private int start(int round, Moments moments) {
        int links = moments.count();
        double step = links * Math.min(SHARE / 2, LOOK_BACK / count);
        int start = 0;
        for (int i = 1, windows = 1; i <= round; i++) {
            int next = moments.cutAfter(Math.max(start + 1, Math.round(windows * step)));
            boolean usable = next <= FURTHEST_BACK * links && moments.cutAfter(next + 1L) > next;
            start = usable ? next : 0;
            windows = usable ? windows + 1 : 1;
        }
        return start;
    }
}
