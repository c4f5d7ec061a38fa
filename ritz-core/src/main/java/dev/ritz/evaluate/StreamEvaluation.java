package dev.ritz.evaluate;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.model.Ranker;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Event;
import dev.ritz.sampling.Moments;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * Tests a model as the Temporal Graph Benchmark does (Huang et al., 2023). It learns from the first 85% of the events. It is
 * then asked who comes next and told what happened, batch by batch, and each event's target is ranked among all others.
 */
public final class StreamEvaluation {
    /** A target further down is a miss. */
    public static final int DEPTH = 100;

    private static final double TEST_SHARE = 0.15;

    /** The tables are made anew so many times on the way, as a live server's are. */
    private static final int REFRESHES = 10;

    private final View whole;
    private final List<Event> events;
    private final int batch;

    /** Shares are in percent. */
    public record Figures(String model, int events, double mrr, double hitsAt1, double hitsAt10) {}

    /** The events from one place until another, and the graph just before them. */
    private record Batch(Graph graph, int from, int to) {}

    /** A batch has at least so many events, and never ends within a moment. */
    public StreamEvaluation(Network network, int batch) {
        whole = View.of(network.settled().withTriples(null)).withRepeats(true);
        Moments moments = Moments.of(whole);
        if (!moments.canCut() || !whole.graph().groups().isEmpty()) {
            throw new BadInputException(
                    Message.of("The protocol stream needs single links with times; see {time-column}."));
        }
        if (batch < 1) {
            throw new BadInputException(Message.of("{stream-batch} must be at least 1, not %s.", batch));
        }
        this.batch = batch;
        events = Event.between(
                whole.graph(),
                moments.startOf(moments.cutAfter(Math.max(1, Math.round(TEST_SHARE * moments.count())))),
                Double.POSITIVE_INFINITY);
    }

    /** The model with repeats turned on. One that cannot have them is refused. */
    public static Trainer forRepeats(Trainer trainer) {
        Trainer model =
                trainer.settings().understands(Setting.REPEATS.name()) ? trainer.with(Setting.REPEATS, true) : trainer;
        if (!model.suggestsRepeats() || !model.followsChanges()) {
            throw new BadInputException(model.name()
                    + " suggests no repeats, which the protocol stream needs; take llwlc-plus or recency.");
        }
        return model;
    }

    public Figures run(Trainer trainer, Job job) {
        Trainer model = forRepeats(trainer);
        model.objectionToTraining(before(0)).ifPresent(sentence -> {
            throw new BadInputException(sentence);
        });
        Weights weights = model.train(new TrainingData(before(0), Task.SUGGEST), job);
        int[] ranks = new int[events.size()];
        try (Progress.Stage stage = job.progress().begin("Streaming", ranks.length)) {
            for (int from = 0; from < ranks.length; ) {
                View past = before(from);
                Ranker prepared = model.ranker(weights, past, job.silent());
                List<Batch> batches = batchesAfter(past.graph(), from);
                job.forEach(
                        batches.size(),
                        i -> rank(batches.get(i), prepared.after(past.withGraph(batches.get(i).graph)), ranks));
                int to = batches.get(batches.size() - 1).to;
                stage.advance(to - from);
                from = to;
            }
        }
        ToDoubleFunction<IntToDoubleFunction> mean = worth -> 100
                * Arrays.stream(ranks)
                        .filter(rank -> rank > 0)
                        .mapToDouble(worth)
                        .sum()
                / ranks.length;
        return new Figures(
                model.name(),
                ranks.length,
                mean.applyAsDouble(rank -> 1.0 / rank),
                mean.applyAsDouble(rank -> rank == 1 ? 1 : 0),
                mean.applyAsDouble(rank -> rank <= 10 ? 1 : 0));
    }

    private View before(int place) {
        return whole.hideBetween(events.get(place).time(), Double.POSITIVE_INFINITY)
                .visible();
    }

    /** Those until the next refresh. */
    private List<Batch> batchesAfter(Graph past, int start) {
        List<Batch> batches = new ArrayList<>();
        Graph graph = past;
        for (int from = start, to; from < Math.min(events.size(), start + 1 + events.size() / REFRESHES); from = to) {
            to = Event.endOfMoment(events, (int) Math.min(events.size(), (long) from + batch));
            batches.add(new Batch(graph, from, to));
            graph = Event.replay(graph, events.subList(from, to), whole.graph());
        }
        return batches;
    }

    /** A node that has not been seen yet is a miss, which is 0. The source's other partners of the same moment are no rivals. */
    private void rank(Batch some, Ranker ranker, int[] ranks) {
        Graph graph = some.graph;
        Map<Integer, int[]> lists = new HashMap<>();
        boolean eitherEnd = !graph.directed() && !graph.twoSided();
        Map<List<Object>, IntSet> together = new HashMap<>();
        for (int place = some.from; place < some.to; place++) {
            Event event = events.get(place);
            int at = place;
            if (graph.degree(event.source()) > 0) {
                int[] list = lists.computeIfAbsent(
                        event.source(),
                        source -> ranker.top(source, DEPTH, target -> graph.degree(target) > 0)
                                .targets());
                IntSet partners = together.computeIfAbsent(
                        List.of(event.source(), event.time()),
                        key -> Event.partnersAt(events, at, event.source(), eitherEnd));
                ranks[place] = 1
                        + IntArrayList.toList(Arrays.stream(list)
                                        .filter(target -> target == event.target() || !partners.contains(target)))
                                .indexOf(event.target());
            }
        }
    }
}
