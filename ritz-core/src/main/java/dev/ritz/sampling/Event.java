package dev.ritz.sampling;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphEdits;
import dev.ritz.graph.Pairs;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** One meeting of the two ends of a link of a graph with times. */
public record Event(int source, int target, int link, double time) {
    /** Those from one time until just before another, in the order of their times and then of their links. */
    public static List<Event> between(Graph graph, double start, double end) {
        Pairs links = graph.links();
        return IntStream.range(0, links.size())
                .filter(link -> graph.values().lastTime(link) >= start)
                .boxed()
                .flatMap(link -> Arrays.stream(graph.values().eventTimes(link, Integer.MAX_VALUE))
                        .filter(time -> time >= start && time < end)
                        .mapToObj(time -> new Event(links.source(link), links.target(link), link, time)))
                .sorted(Comparator.comparingDouble(Event::time))
                .toList();
    }

    /** Where the moment ends that the event before a place is in, since no cut may fall within one. */
    public static int endOfMoment(List<Event> events, int place) {
        int end = Math.min(place, events.size());
        while (end > 0 && end < events.size() && events.get(end).time == events.get(end - 1).time) {
            end++;
        }
        return end;
    }

    /** A past of the whole graph, with some more of its events. */
    public static Graph replay(Graph past, List<Event> events, Graph whole) {
        Graph graph = past;
        for (Event event : events) {
            graph = GraphEdits.with(
                    graph,
                    event.source,
                    event.target,
                    whole.values().of(event.link).asOf(event.time));
        }
        return graph;
    }

    /** The partners that a node has at the moment of the event at some place. */
    public static IntSet partnersAt(List<Event> events, int place, int node, boolean eitherEnd) {
        int from = place;
        while (from > 0 && events.get(from - 1).time == events.get(place).time) {
            from--;
        }
        IntSet partners = new IntOpenHashSet();
        for (Event event : events.subList(from, endOfMoment(events, place + 1))) {
            if (event.source == node || (eitherEnd && event.target == node)) {
                partners.add(event.source + event.target - node);
            }
        }
        return partners;
    }
}
