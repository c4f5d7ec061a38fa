package dev.ritz.evaluate;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphEdits;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.View;
import dev.ritz.storage.DoubleArray;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Fits the times and weights of a view to the questions that will be asked about it. */
final class Views {
    private Views() {}

    /**
     * If the asked links come after all of the view's, the view as it was when its own last link appeared: the moment of
     * the first asked one would show the repeats of that year or day, and let the test set change what is learned.
     * Otherwise the view without times, which would make a model learn to forecast when it is asked to fill gaps.
     */
    static View before(View view, Graph whole, Pairs asked) {
        if (!view.graph().values().timed()) {
            return view;
        }
        OptionalDouble firstAsked = IntStream.range(0, asked.size())
                .map(i -> whole.linkIndex(asked.source(i), asked.target(i)))
                .filter(link -> link >= 0)
                .mapToDouble(whole.values()::firstTime)
                .min();
        if (firstAsked.isEmpty()) {
            // All are from beyond the graph's own rows.
            return view;
        }
        double cut = latest(view.graph().values().firstTimes());
        return cut <= firstAsked.getAsDouble() ? view.before(Math.nextUp(cut)) : view.withoutTimes();
    }

    /** The view with more links. Where it has values that they lack, they weigh 1 and are as late as its latest. */
    static View plus(View view, Pairs links, LinkValues values) {
        if (links.size() == 0) {
            return view;
        }
        Graph graph = view.graph();
        double latest = latest(graph.values().lastTimes());
        Graph more = graph;
        for (int i = 0; i < links.size(); i++) {
            double time = !graph.values().timed() ? 0 : values.timed() ? values.firstTime(i) : latest;
            more = GraphEdits.withRow(more, links.source(i), links.target(i), values.weight(i), time);
        }
        return view.withGraph(GraphEdits.settled(more, graph.nodes(), node -> node));
    }

    private static double latest(DoubleArray times) {
        return times.stream().max().orElse(Double.NaN);
    }
}
