package dev.ritz.evaluate;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.ReadSettings;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.Moments;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Message;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;

/** The test and validation links of a split that is drawn. Neither takes part of a group or of a moment. */
record HiddenLinks(Pairs test, Pairs validation) {
    static HiddenLinks atRandom(Graph graph, double testShare, double validationShare, long seed) {
        Holdout test = View.of(graph.withoutTimes()).holdOut(testShare, seed);
        int links = graph.linkCount();
        long wanted = Math.round((testShare + validationShare) * links) - Math.round(testShare * links);
        return new HiddenLinks(test.hidden(), holdOut(test.visible(), wanted, seed));
    }

    /** The test links are those from the cut on, or without one the latest share. */
    static HiddenLinks latest(Network network, OptionalDouble cut, double testShare, double validationShare) {
        Graph graph = network.graph();
        if (!graph.values().timed()) {
            throw new BadInputException(Message.of(
                    "The links have no times to split by, or all the same; name their column with {time-column}."));
        }
        if (cut.isEmpty() && !new Moments(graph).canCut()) {
            throw new BadInputException(Message.of(
                    "Over four fifths of the links have the last time, and one time is never split; give {cut} to test"
                            + " on them all the same."));
        }
        View whole = View.of(graph);
        Holdout test = cut.isEmpty()
                ? whole.holdOut(testShare, 0)
                : whole.hideBetween(within(network, cut.getAsDouble()), Double.POSITIVE_INFINITY);
        boolean hasPast = new Moments(test.visible().graph()).canCut();
        long wanted = hasPast ? Math.round(validationShare * graph.linkCount()) : 0;
        return new HiddenLinks(test.hidden(), holdOut(test.visible(), wanted, 0));
    }

    /** Validation never takes most of what the test has left. */
    private static Pairs holdOut(View rest, long links, long seed) {
        return links == 0
                ? Pairs.NONE
                : rest.holdOut(Math.min(0.25, (double) links / rest.graph().linkCount()), seed)
                        .hidden();
    }

    private static double within(Network network, double cut) {
        DoubleSummaryStatistics times =
                network.graph().values().firstTimes().stream().summaryStatistics();
        if (!(cut > times.getMin() && cut <= times.getMax())) {
            ReadSettings settings = network.readSettings();
            throw new BadInputException(Message.of(
                    "{cut} leaves no links to %s; they first appear from %s to %s.",
                    cut > times.getMax() ? "test on" : "learn from",
                    settings.spell(times.getMin()),
                    settings.spell(times.getMax())));
        }
        return cut;
    }
}
