package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.model.Ranking;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the suggestions for one {@link Question}. */
final class Answer {
    /** About this many suggestions are held at a time: a few MB, and enough work for every thread. */
    private static final int BATCH_ROWS = 20_000;

    /** Few nodes place more pairs than this in an overall list, and those are asked again. */
    private static final int OVERALL_DEPTH = 8;

    private final Predictor predictor;
    private final Network network;
    private final Graph graph;
    private final @Nullable Triples triples;
    private final Question question;
    private final Job job;

    /** The keys of the links that must not be suggested, and of the pairs that no type may. */
    private final LongOpenHashSet excluded = new LongOpenHashSet();

    Answer(Predictor predictor, Question question, Job job) {
        this.predictor = predictor;
        this.question = question;
        this.job = job;
        network = predictor.network();
        graph = network.graph();
        triples = network.triples();

        Pairs pairs = question.excluded();
        for (int i = 0; i < pairs.size(); i++) {
            int type = question.excludedTypes().length == 0 ? Ask.ANY : question.excludedTypes()[i];
            excluded.add(keyOf(Ask.of(network, pairs.source(i), type, Side.SOURCE), pairs.target(i)));
        }
    }

    private long keyOf(Ask ask, int partner) {
        return triples == null || ask.type() == Ask.ANY
                ? pairOf(ask, partner)
                : triples.hash(0, ask.node(), ask.relation(triples), partner);
    }

    private long pairOf(Ask ask, int partner) {
        return isTurned(ask) ? graph.canonical(partner, ask.node()) : graph.canonical(ask.node(), partner);
    }

    /** Each side has its own names, so a column must not mix them. A typed link is always written from head to tail. */
    private boolean isTurned(Ask ask) {
        return ask.side() == Side.TARGET && (triples != null || (question.side() == Side.TARGET && !graph.directed()));
    }

    Stream<Proposal> stream() {
        List<Ask> asks = new ArrayList<>(
                question.asks(new Newcomers(network, predictor.fit().trainer())));
        if (question.minConfidence() > 0
                && asks.stream()
                        .anyMatch(
                                ask -> !predictor.reliability(ask).calibration().isKnown())) {
            throw new BadInputException(
                    Message.of(
                            "This graph is not the model's own, and has too few other links to give confidences; leave out {min-confidence}."));
        }
        // These are prepared here, with all threads, and not by the first task that needs them.
        asks.stream().map(ask -> predictor.taskOf(ask.node())).distinct().forEach(task -> predictor.ranker(task, job));
        predictor.prepareReasons(job);
        noteMisfits(asks);
        if (question.overall()) {
            asks.sort(Comparator.comparingInt(Ask::node).thenComparingInt(Ask::type));
            return best(asks, OVERALL_DEPTH, job).stream();
        }

        return oneByOne(asks);
    }

    private void noteMisfits(List<Ask> asks) {
        asks.stream()
                .filter(ask -> question.nodes().isPresent() && ask.type() != Ask.ANY && !isPossible(ask))
                .findFirst()
                .ifPresent(ask -> job.progress()
                        .note(Message.of(
                                "No node of the kind of '%s' is the %s of a link of the type '%s', so it gets no suggestions; try {side} %s.",
                                network.shown(ask.node()),
                                ask.side() == Side.SOURCE ? "head" : "tail",
                                network.typeName(ask.type()),
                                ask.side() == Side.SOURCE ? "target" : "source")));
    }

    private boolean isPossible(Ask ask) {
        return triples == null || triples.statistics().canHave(ask.node(), ask.relation(triples));
    }

    private Stream<Proposal> oneByOne(List<Ask> asks) {
        int batch = Math.max(job.threads(), BATCH_ROWS / question.top());
        Progress.Stage stage = job.progress().begin("Suggesting", asks.size());
        return IntStream.iterate(0, from -> from < asks.size(), from -> from + batch)
                .mapToObj(from -> job.map(Math.min(batch, asks.size() - from), i -> {
                    List<Proposal> list = best(List.of(asks.get(from + i)), question.top(), Job.SERIAL);
                    stage.advance(1);
                    return list;
                }))
                .flatMap(lists -> lists.stream().flatMap(List::stream))
                .onClose(stage::close);
    }

    /** The lists of some asks, merged into one. Each is known to the merge by its place. */
    private List<Proposal> best(List<Ask> wanted, int depth, Job on) {
        List<Ask> asks = wanted.stream()
                .flatMap(ask -> ask.byType(triples).stream())
                .filter(this::isPossible)
                .toList();
        Calibration[] calibrations = asks.stream()
                .map(ask -> predictor.reliability(ask).calibration())
                .toArray(Calibration[]::new);
        int[] places = IntStream.range(0, asks.size()).toArray();
        Overall.Lists lists = (place, count) -> top(asks.get(place), count);
        Overall.Confidence confidence = (place, score) -> calibrations[place].confidence(score);
        Overall merged = new Overall(
                (place, partner) -> keyOf(asks.get(place), partner),
                places,
                Overall.heads("Suggesting", places, depth, lists, on),
                depth,
                lists,
                confidence);
        List<Overall.Scored> best = new ArrayList<>();
        while (best.size() < question.top() && merged.hasNext()) {
            Overall.Scored next = merged.next();
            if (confidence.of(next.node(), next.score()) < question.minConfidence()) {
                break;
            }
            best.add(next);
        }
        return propose(best, asks, confidence, on);
    }

    private Ranking top(Ask ask, int count) {
        return predictor.ranker(ask, job).top(ask.node(), Math.min(count, graph.nodeCount()), partner -> {
            long pair = pairOf(ask, partner);
            return question.among().test(partner)
                    && !network.negatives().contains(ask.node(), ask.relation(network), partner)
                    && (excluded.isEmpty() || !(excluded.contains(pair) || excluded.contains(keyOf(ask, partner))));
        });
    }

    /** The reasons of one list are found together, since they share most of their work. */
    private List<Proposal> propose(List<Overall.Scored> best, List<Ask> asks, Overall.Confidence confidence, Job on) {
        List<List<Integer>> byList = List.copyOf(IntStream.range(0, best.size())
                .boxed()
                .collect(Collectors.groupingBy(at -> best.get(at).node()))
                .values());
        Proposal[] proposals = new Proposal[best.size()];
        on.forEach(byList.size(), list -> {
            List<Integer> rows = byList.get(list);
            Ask ask = asks.get(best.get(rows.get(0)).node());
            List<String> reasons = predictor.why(
                    ask, rows.stream().mapToInt(at -> best.get(at).partner()).toArray(), job);
            for (int i = 0; i < rows.size(); i++) {
                Overall.Scored pair = best.get(rows.get(i));
                proposals[rows.get(i)] = new Proposal(
                        isTurned(ask) ? pair.partner() : ask.node(),
                        isTurned(ask) ? ask.node() : pair.partner(),
                        rows.get(i) + 1,
                        confidence.of(pair.node(), pair.score()),
                        reasons.get(i),
                        network.typeName(ask.type()));
            }
        });
        return List.of(proposals);
    }
}
