package dev.ritz.model.plus;

import dev.ritz.evidence.Depth;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Negatives;
import dev.ritz.retrieval.CandidateRetrieval;
import dev.ritz.sampling.Event;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Examples for a live model with repeats, which is asked who comes next and then told. A round's hidden events are replayed
 * into its view, whose tables go stale just as a server's do, and some of their sources are asked about beforehand.
 */
record StreamExamples(View visible, Graph whole, List<Event> events, Depth depth) {
    /** A server may be told of events this late, as when they are sent in batches. */
    private static final int MOST_LAG = 200;

    /** Half of the questions are about the very next event, and half about a later one. */
    List<Example> sample(PairFeatures features, int questions, long seed, Job job) {
        List<Graph> graphs = new ArrayList<>();
        IntArrayList places = new IntArrayList();
        int stride = Math.max(1, 2 * events.size() / Math.max(1, questions));
        Graph graph = visible.graph();
        for (int from = 0, to; from < events.size(); from = to) {
            to = Event.endOfMoment(events, from + stride);
            graphs.add(graph);
            places.add(from);
            graph = Event.replay(graph, events.subList(from, to), whole);
        }
        List<String> ids = features.candidateSourceIds();
        CandidateRetrieval first = new CandidateRetrieval(visible, features.candidateSources(ids));

        return job
                .map(graphs.size(), i -> {
                    View view = visible.withGraph(graphs.get(i));
                    PairFeatures now = features.after(view);
                    CandidateRetrieval retrieval = first.after(view, now.candidateSources(ids));
                    int next = places.getInt(i);
                    long draw = Hashing.of(seed, next);
                    int later = next + (int) (Hashing.uniform(draw) * Math.min(MOST_LAG, events.size() - next));
                    return IntStream.of(next, later)
                            .distinct()
                            .boxed()
                            .flatMap(
                                    place -> ask(place, view.graph(), now, retrieval, Hashing.of(draw, place)).stream())
                            .toList();
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Example> ask(int place, Graph graph, PairFeatures features, CandidateRetrieval retrieval, long seed) {
        boolean eitherEnd = !graph.directed() && !graph.twoSided();
        Event event = events.get(place);
        int source = eitherEnd && seed < 0 ? event.target() : event.source();
        if (graph.degree(source) == 0) {
            return List.of();
        }
        IntSet partners = Event.partnersAt(events, place, source, eitherEnd);
        return features.from(
                source,
                from -> CandidateSampler.thin(
                        features,
                        from,
                        retrieval.retrieve(from, depth),
                        partners::contains,
                        target -> visible.negatives().contains(source, PairFeatures.UNTYPED, target),
                        Negatives.NONE,
                        (float) (1 / Math.sqrt(partners.size())),
                        seed));
    }
}
