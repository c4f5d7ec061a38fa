package dev.ritz.explain;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Ranker;
import dev.ritz.model.Task;
import dev.ritz.model.heuristic.SimRank;
import dev.ritz.sampling.View;
import dev.ritz.suggest.Calibration;
import dev.ritz.suggest.Fit;
import dev.ritz.support.Job;

/**
 * Asks a model about one pair again, in views that lack something. Nothing is trained, but each view is prepared anew,
 * so a graph that is too large for that is replaced by an {@link Excerpt} around the pair.
 */
final class WhatIf {
    private static final int MOST_NODES = 400;
    private static final int MOST_LINKS = 4_000;
    /** For a heuristic that prepares nothing, a view costs only a copy of the graph. */
    private static final int MOST_COPIED = 500_000;

    private final Fit fit;
    private final Task task;
    private final Calibration calibration;
    private final Excerpt excerpt;
    private final boolean exact;
    private final int asked;
    private final int partner;

    /**
     * Takes the pair, and other nodes that an excerpt must hold.
     *
     * @param needed the node whose list it is, its partner, and the others
     */
    WhatIf(Network network, Fit fit, Task task, Calibration calibration, int[] needed) {
        this.fit = fit;
        this.task = task;
        this.calibration = calibration;
        Graph graph = network.graph();
        boolean preparesNothing = !fit.trainer().learns() && !(fit.trainer() instanceof SimRank);
        boolean affordable = preparesNothing
                ? Math.max(graph.nodeCount(), graph.linkCount()) <= MOST_COPIED
                : graph.nodeCount() <= MOST_NODES && graph.linkCount() <= MOST_LINKS;
        excerpt = affordable ? Excerpt.whole(network) : Excerpt.around(network, needed, MOST_NODES, MOST_LINKS);
        exact = excerpt.nodes().length == graph.nodeCount();
        asked = excerpt.place(needed[0]);
        partner = excerpt.place(needed[1]);
    }

    static double score(Ranker ranker, int asked, int partner) {
        return ranker.top(asked, 1, other -> other == partner).scores()[0];
    }

    /** Whether the views are of the whole graph. */
    boolean exact() {
        return exact;
    }

    /** The view that lacks nothing. It has its own numbering, which {@link #asked} and {@link #partner} are in. */
    View view() {
        return View.of(excerpt.network());
    }

    int asked() {
        return asked;
    }

    int partner() {
        return partner;
    }

    /** The view without some links of the whole graph, in either direction. */
    View without(Pairs links) {
        Pairs.Builder here = new Pairs.Builder();
        for (int i = 0; i < links.size(); i++) {
            here.add(excerpt.place(links.source(i)), excerpt.place(links.target(i)));
            here.add(excerpt.place(links.target(i)), excerpt.place(links.source(i)));
        }
        return view().without(here.build());
    }

    /** The log-odds of the pair's confidence in a view. */
    double logOdds(View view) {
        Ranker ranker = fit.trainer().ranker(fit.weights(task), view, Job.SERIAL);
        return calibration.logOddsOf(score(ranker, asked, partner));
    }
}
