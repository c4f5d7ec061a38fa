package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.model.Ranking;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the suggestions for one {@link Question}. */
final class Answer {
    /** About this many suggestions are held at a time: a few MB, and enough work for every thread. */
    private static final int BATCH_ROWS = 20_000;
    /** Few nodes place more pairs than this in an overall list, and those are asked again. */
    private static final int OVERALL_DEPTH = 8;

    private final Network network;
    private final Graph graph;
    private final Predictor predictor;
    private final Question question;
    private final Job job;
    private final Reasons reasons;
    private final IntPredicate among;
    private final LongOpenHashSet excluded = new LongOpenHashSet();

    Answer(Predictor predictor, Question question, Job job) {
        this.predictor = predictor;
        network = predictor.network();
        this.question = question;
        this.job = job;
        graph = network.graph();
        reasons = predictor.reasons();
        among = question.among()
                .<IntPredicate>map(nodes -> new IntOpenHashSet(nodes)::contains)
                .orElse(node -> true);
        Pairs pairs = graph.canonical(question.excluded());
        IntStream.range(0, pairs.size()).forEach(i -> excluded.add(pairs.packed(i)));
    }

    Stream<Proposal> stream() {
        int[] nodes = question.asked(new Newcomers(network, predictor.fit().trainer()));
        if (question.minConfidence() > 0
                && Arrays.stream(nodes).anyMatch(node -> !calibration(node).isKnown())) {
            throw new BadInputException(
                    Message.of(
                            "This graph is not the model's own, and has too few other links to give confidences; leave out {min-confidence}."));
        }
        // Rankers are prepared here, with all threads, and not by the first task that needs one.
        Arrays.stream(nodes).mapToObj(predictor::taskOf).distinct().forEach(task -> predictor.ranker(task, job));
        if (question.nodes().isEmpty()) {
            IntArrays.mergeSort(
                    nodes,
                    (u, v) -> network.names().name(u).compareTo(network.names().name(v)));
        }
        return question.overall() ? overall(nodes) : nodeByNode(nodes);
    }

    private Ranking top(int node, int count) {
        return predictor
                .ranker(predictor.taskOf(node), job)
                .top(
                        node,
                        Math.min(count, graph.nodeCount()),
                        partner -> among.test(partner)
                                && !network.isNonLink(node, partner)
                                && !excluded.contains(graph.canonical(node, partner)));
    }

    private Stream<Proposal> nodeByNode(int[] nodes) {
        int batch = Math.max(job.threads(), BATCH_ROWS / question.top());
        Progress.Stage stage = job.progress().begin("Suggesting", nodes.length);
        return IntStream.iterate(0, from -> from < nodes.length, from -> from + batch)
                .mapToObj(from -> job.map(Math.min(batch, nodes.length - from), i -> {
                    List<Proposal> list = listOf(nodes[from + i]);
                    stage.advance(1);
                    return list;
                }))
                .flatMap(lists -> lists.stream().flatMap(List::stream))
                .onClose(stage::close);
    }

    private List<Proposal> listOf(int node) {
        Ranking ranking = top(node, question.top());
        return IntStream.range(0, ranking.size())
                .takeWhile(at -> isSureEnough(node, ranking.scores()[at]))
                .mapToObj(at -> propose(new Overall.Scored(node, ranking.targets()[at], ranking.scores()[at]), at + 1))
                .toList();
    }

    private Stream<Proposal> overall(int[] nodes) {
        Ranking[] heads = Overall.heads("Suggesting", nodes, OVERALL_DEPTH, this::top, job);
        Overall merged = new Overall(graph, nodes, heads, OVERALL_DEPTH, this::top, this::confidence);
        List<Overall.Scored> best = new ArrayList<>();
        while (best.size() < question.top() && merged.hasNext()) {
            Overall.Scored next = merged.next();
            if (!isSureEnough(next.node(), next.score())) {
                break;
            }
            best.add(next);
        }
        return job.map(best.size(), at -> propose(best.get(at), at + 1)).stream();
    }

    private boolean isSureEnough(int node, double score) {
        return question.minConfidence() == 0 || confidence(node, score) >= question.minConfidence();
    }

    private double confidence(int node, double score) {
        return calibration(node).confidence(score);
    }

    private Calibration calibration(int node) {
        return predictor
                .fit()
                .reliability(predictor.taskOf(node), graph.nodes().side(node))
                .calibration();
    }

    private Proposal propose(Overall.Scored pair, int rank) {
        // Each side has its own names, so a column must not mix them.
        boolean turned =
                question.side() == Side.TARGET && graph.nodes().side(pair.node()) == Side.TARGET && !graph.directed();
        return new Proposal(
                turned ? pair.partner() : pair.node(),
                turned ? pair.node() : pair.partner(),
                rank,
                confidence(pair.node(), pair.score()),
                reasons.why(pair.node(), pair.partner()));
    }
}
