package dev.ritz.evidence.extractors;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.LinkValues;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * For repeats: how busy each end has been lately, by the clock, and how lately, how often and how regularly the pair has met, in
 * time and in the moments of each end. The present is the latest time of any link.
 */
final class EventHistory extends FeatureExtractor {
    /** As shares of the training graph's duration: in a month's log, from three minutes to nine days. */
    private static final double[] SPANS = {7e-5, 6e-4, 5e-3, 4e-2, 0.3};

    /** What an event counts for, relative to one at the next of an end's moments. */
    private static final double[] DISCOUNTS = {0.5, 0.8, 0.95};

    private static final List<String> OF_PAIRS = List.of(
            "events",
            "age",
            "first-age",
            "second-age",
            "mean-gap",
            "due",
            "recency-place",
            "count-place",
            "follows",
            "event-share.source",
            "event-share.target");

    /** A node whose links have changed is summed up once for each change, not for each question. */
    private record Activities(Activity[] prepared, Map<Integer, Activity> changed) {}

    EventHistory() {
        super("events", Feature.Group.TIMES, Scope.LOCAL);
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.repeats() && planning.graph().timed();
    }

    /** The duration is kept as the bits of its double. */
    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE.with(
                "duration-bits", Double.doubleToLongBits(Math.max(Double.MIN_NORMAL, planning.duration())));
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(60, 12, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        double duration = Double.longBitsToDouble(chosen.getLong("duration-bits"));
        double[] spans = Arrays.stream(SPANS).map(share -> share * duration).toArray();
        Graph graph = out.graph();
        IntFunction<Activity> ofSource = activities("out", graph.successors(), spans, out);
        IntFunction<Activity> ofTarget =
                graph.directed() ? activities("in", graph.predecessors(), spans, out) : ofSource;
        addEnd("source", ofSource, spans, out);
        addEnd("target", ofTarget, spans, out);
        out.explainAs(Feature.Group.REPEATS);
        addPair(ofSource, ofTarget, spans, out);
        out.candidates(
                "latest",
                () -> (source, best) -> offer(ofSource.apply(source.node()).byRecency(), best));
        out.candidates(
                "frequent",
                () -> (source, best) -> offer(ofSource.apply(source.node()).byCount(), best));
    }

    private static void offer(int[] bestFirst, BestNodes best) {
        IntStream.range(0, bestFirst.length)
                .forEach(place -> best.offer(bestFirst[place], (float) (bestFirst.length - place)));
    }

    private static IntFunction<Activity> activities(String name, Adjacency around, double[] spans, Extraction out) {
        LinkValues values = out.graph().values();
        Activities known = out.once(
                name,
                () -> new Activities(
                        out.job()
                                .map(around.nodeCount(), node -> Activity.of(around.row(node), values, spans))
                                .toArray(Activity[]::new),
                        new ConcurrentHashMap<>()));
        return node -> {
            if (!around.isChanged(node)) {
                return known.prepared[node];
            }
            Activity last = known.changed.get(node);
            if (last == null || !last.row().equals(around.row(node))) {
                last = Activity.of(around.row(node), values, spans);
                known.changed.put(node, last);
            }
            return last;
        };
    }

    private static void addEnd(String end, IntFunction<Activity> of, double[] spans, Extraction out) {
        double now = out.graph().latestTime();
        boolean isSource = end.equals("source");
        int first = out.column("events." + end, Role.PLAIN);
        Stream.of("partner-share.", "age.", "last-gap.", "fourth-age.")
                .forEach(name -> out.column(name + end, Role.PLAIN));
        IntStream.range(0, spans.length).forEach(k -> out.column("busy-" + k + "." + end, Role.PLAIN));
        out.reader((source, targets, rows) -> {
            for (int i = 0; i < targets.length; i++) {
                Activity own = of.apply(isSource ? source.node() : targets[i]);
                rows.set(i, first, own.events());
                rows.set(i, first + 1, (own.row().size() + 0.5f) / (own.events() + 1));
                rows.set(i, first + 2, (float) (now - own.moment(0)));
                rows.set(i, first + 3, (float) (own.moment(0) - own.moment(1)));
                rows.set(i, first + 4, (float) (now - own.moment(3)));
                for (int k = 0; k < spans.length; k++) {
                    rows.set(i, first + 5 + k, (float)
                            (own.decayed()[k] * Activity.decay(now - own.moment(0), spans[k])));
                }
            }
        });
    }

    private static void addPair(
            IntFunction<Activity> ofSource, IntFunction<Activity> ofTarget, double[] spans, Extraction out) {
        Graph graph = out.graph();
        int first = out.column(OF_PAIRS.get(0), Role.PLAIN);
        OF_PAIRS.stream().skip(1).forEach(name -> out.column(name, Role.PLAIN));
        int ofEnds = first + OF_PAIRS.size();
        for (String end : List.of("source", "target")) {
            Stream.of("since.", "moments-since.").forEach(name -> out.column(name + end, Role.PLAIN));
            IntStream.range(0, DISCOUNTS.length).forEach(k -> out.column("moments-" + k + "." + end, Role.PLAIN));
            IntStream.range(0, spans.length).forEach(k -> out.column("share-" + k + "." + end, Role.PLAIN));
        }
        int perEnd = 2 + DISCOUNTS.length + spans.length;
        out.reader((source, targets, rows) -> {
            Activity own = ofSource.apply(source.node());
            long latest = own.byRecency().length == 0
                    ? 0
                    : own.mask(graph.values()
                            .eventTimes(graph.linkIndex(source.node(), own.byRecency()[0]), Activity.EVENTS));
            for (int i = 0; i < targets.length; i++) {
                int link = graph.linkIndex(source.node(), targets[i]);
                if (link >= 0) {
                    Activity other = ofTarget.apply(targets[i]);
                    double[] times = graph.values().eventTimes(link, Activity.EVENTS);
                    int at = i * rows.columns();
                    describe(graph, link, times, rows.values(), at + first);
                    compare(own, other, targets[i], graph.values().eventCount(link), rows.values(), at + first + 6);
                    // How often this partner came next after the one that came last.
                    rows.set(
                            i,
                            first + 8,
                            Long.bitCount((latest >>> 1) & own.mask(times)) / (Long.bitCount(latest >>> 1) + 1f));
                    describeAt(own, times, spans, rows.values(), at + ofEnds);
                    describeAt(other, times, spans, rows.values(), at + ofEnds + perEnd);
                }
            }
        });
    }

    /** A pair that met once has no gaps, which are then not known. */
    private static void describe(Graph graph, int link, double[] times, float[] row, int at) {
        int last = times.length - 1;
        double age = graph.latestTime() - times[last];
        double gap = (times[last] - times[0]) / last;
        row[at] = graph.values().eventCount(link);
        row[at + 1] = (float) age;
        row[at + 2] = (float) (graph.latestTime() - graph.values().firstTime(link));
        row[at + 3] = last == 0 ? Float.NaN : (float) (graph.latestTime() - times[last - 1]);
        row[at + 4] = (float) gap;
        row[at + 5] = (float) (age / gap);
    }

    private static void compare(Activity own, Activity other, int target, int events, float[] row, int at) {
        row[at] = nearness(IntArrayList.wrap(own.byRecency()).indexOf(target));
        row[at + 1] = nearness(IntArrayList.wrap(own.byCount()).indexOf(target));
        row[at + 3] = (float) events / own.events();
        row[at + 4] = (float) events / other.events();
    }

    /** 1 for the first place, falling to 0 for none. */
    private static float nearness(int place) {
        return place < 0 ? 0 : 1f / (1 + place);
    }

    /** The pair's events among those of one of its ends. */
    private static void describeAt(Activity end, double[] times, double[] spans, float[] row, int at) {
        long mask = end.mask(times);
        row[at] = (float) (end.moment(0) - times[times.length - 1]);
        row[at + 1] = mask == 0 ? 0 : nearness(Long.numberOfTrailingZeros(mask));
        for (int k = 0; k < DISCOUNTS.length; k++) {
            double met = 0;
            double all = 0;
            for (int back = end.moments().length - 1; back >= 0; back--) {
                met = DISCOUNTS[k] * met + (mask >>> back & 1);
                all = DISCOUNTS[k] * all + 1;
            }
            row[at + 2 + k] = (float) (met / all);
        }
        for (int k = 0; k < spans.length; k++) {
            row[at + 2 + DISCOUNTS.length + k] =
                    (float) (Activity.decayed(times, end.moment(0), spans[k]) / end.decayed()[k]);
        }
    }
}
