package dev.ritz.suggest;

import dev.ritz.evidence.typed.RuleSet;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Triples;
import dev.ritz.model.Ranker;
import dev.ritz.model.Scorer;
import dev.ritz.model.Task;
import dev.ritz.model.typed.TypedBaseline;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fit and the network that it answers about. Safe to share among threads. */
public final class Predictor {
    private final Network network;
    private final Fit fit;
    private final Prepared prepared;

    /** For a changed network, the predictor of the one that it was made from, whose tables it uses. */
    private final @Nullable Predictor before;

    /** What has been computed of the network. No calibration changes it. */
    private record Prepared(
            AtomicReference<Tables> tables,
            Lazy<Scorer> scorer,
            Lazy<Scorer> signs,
            Lazy<Ranker> ranker,
            Lazy<Ranker> forNewcomers,
            Lazy<Reasons> reasons,
            Lazy<RuleReasons> rules) {
        Prepared(AtomicReference<Tables> tables, Lazy<Ranker> ranker) {
            this(tables, new Lazy<>(), new Lazy<>(), ranker, new Lazy<>(), new Lazy<>(), new Lazy<>());
        }
    }

    public Predictor(Network network, Fit fit) {
        this(network, fit, Tables.NONE);
    }

    /** The tables must be those of this network. */
    public Predictor(Network network, Fit fit, Tables tables) {
        this(network, fit, tables, new Lazy<>());
    }

    Predictor(Network network, Fit fit, Tables tables, Lazy<Ranker> ranker) {
        this(Training.usedBy(fit.trainer(), network), fit, new Prepared(new AtomicReference<>(tables), ranker), null);
    }

    private Predictor(Network network, Fit fit, Prepared prepared, @Nullable Predictor before) {
        this.network = network;
        this.fit = fit;
        this.prepared = prepared;
        this.before = before;
    }

    /** For a model that follows changes, this one on its network after some. It only suggests and scores. */
    Predictor after(Network changed) {
        return new Predictor(changed, fit, new Prepared(prepared.tables, new Lazy<>()), this);
    }

    /** What has been prepared of the network so far. */
    public Tables tables() {
        return Objects.requireNonNull(prepared.tables.get());
    }

    /** Completes the {@link #tables}, so that the model answers soon after it has been saved and opened. */
    public void prepare(Job job) {
        fit.weights().keySet().forEach(task -> view(task, job));
        if (network.triples() != null) {
            rules(job);
        }
    }

    public Network network() {
        return network;
    }

    public Fit fit() {
        return fit;
    }

    /** With confidences for a graph that lacks this share of its links. The two share all that either prepares. */
    public Predictor withMissing(MissingShare stated) {
        return new Predictor(network, fit.withMissing(stated), prepared, before);
    }

    /** The same for the links to come within a span. */
    public Predictor within(Horizon horizon) {
        return new Predictor(network, fit.within(horizon), prepared, before);
    }

    /** The score of each pair; NaN for one that cannot be a link, such as a node with itself. */
    public double[] score(Pairs pairs, Job job) {
        Graph graph = network.graph();
        int[] possible = IntStream.range(0, pairs.size())
                .filter(i -> graph.nodes().canLink(pairs.source(i), pairs.target(i)))
                .toArray();
        double[] found = scorer(Task.SCORE, job).scoreAll(graph, pairs.select(possible), job);
        double[] scores = new double[pairs.size()];
        Arrays.fill(scores, Double.NaN);
        for (int i = 0; i < possible.length; i++) {
            scores[possible[i]] = found[i];
        }
        return scores;
    }

    public List<Proposal> suggestAll(Question question, Job job) {
        try (Stream<Proposal> proposals = suggest(question, job)) {
            return proposals.toList();
        }
    }

    /** The suggestions, computed a batch at a time as they are consumed. Closing the stream ends its progress stage. */
    public Stream<Proposal> suggest(Question question, Job job) {
        if (network.isComplete() && !fit.trainer().suggestsRepeats()) {
            job.progress().note("Every pair of nodes is linked already, so there is nothing to suggest.");
            return Stream.empty();
        }
        return new Answer(this, question, job).stream();
    }

    /** What ranks the suggestions. The first call prepares the whole graph. */
    public Ranker ranker(Job job) {
        return ranker(Task.SUGGEST, job);
    }

    public Ranker ranker(Task task, Job job) {
        return (task == Task.NEWCOMERS ? prepared.forNewcomers : prepared.ranker)
                .get(() -> before != null
                        ? before.ranker(task, job).after(View.of(network))
                        : fit.trainer().ranker(fit.weights(task), view(task, job), job));
    }

    /** The task that a node's list is from. */
    public Task taskOf(int node) {
        return new Newcomers(network, fit.trainer()).test(node) ? Task.NEWCOMERS : Task.SUGGEST;
    }

    /** Does what the first list of any node would. */
    public void prepareLists(Job job) {
        IntStream.range(0, network.graph().nodeCount())
                .mapToObj(this::taskOf)
                .distinct()
                .forEach(task -> ranker(task, job));
        prepareReasons(job);
    }

    void prepareReasons(Job job) {
        if (network.triples() == null) {
            reasons();
        } else {
            rules(job);
        }
    }

    /** The ranker of one list, whose type is settled. */
    public Ranker ranker(Ask ask, Job job) {
        Triples triples = network.triples();
        Ranker ranker = ranker(taskOf(ask.node()), job);
        return triples == null ? ranker : ranker.along(ask.relation(triples));
    }

    public Reliability reliability(Ask ask) {
        return ask.type() == Ask.ANY
                ? fit.reliability(taskOf(ask.node()), ask.side())
                : fit.reliability(new Fit.TypeEnd(network.typeName(ask.type()), ask.side()));
    }

    /** A reason for each of some partners in one list. */
    public List<String> why(Ask ask, int[] partners, Job job) {
        Triples triples = network.triples();
        return triples == null
                ? Arrays.stream(partners)
                        .mapToObj(partner -> reasons().why(ask.node(), partner))
                        .toList()
                : rules(job).why(ask.node(), ask.relation(triples), partners);
    }

    /** Rules are facts of the graph, so a model that does not rank by them has them found for its reasons. */
    private RuleReasons rules(Job job) {
        return prepared.rules.get(() -> {
            if (before != null) {
                before.rules(job);
            }
            synchronized (prepared) {
                if (RuleSet.in(tables()).isEmpty()) {
                    prepared.tables.set(
                            tables().and(TypedBaseline.rules().tables(Weights.NONE, View.of(network), job)));
                }
                return new RuleReasons(network, RuleSet.in(tables()).orElseThrow());
            }
        });
    }

    /** Whether the graph has dislikes, and the model has learned to tell them from links. */
    boolean isSigned() {
        return fit.weights().containsKey(Task.SIGN) && network.negatives().count(Negatives.Kind.DISLIKE) > 0;
    }

    /** For scores or, if the model {@linkplain #isSigned is signed}, for the log-odds that a link is positive. */
    Scorer scorer(Task task, Job job) {
        return (task == Task.SIGN ? prepared.signs : prepared.scorer)
                .get(() -> before != null
                        ? before.scorer(task, job).after(View.of(network))
                        : fit.trainer().scorer(fit.weights(task), view(task, job), job));
    }

    private Reasons reasons() {
        return prepared.reasons.get(
                () -> before == null ? new Reasons(network) : before.reasons().after(network));
    }

    /** The view with the tables of a task. The tasks share most of them. */
    private View view(Task task, Job job) {
        synchronized (prepared) {
            View view = View.of(network).with(tables());
            Heap.requireToAnswer(fit.trainer(), fit.weights(task), view, job);
            prepared.tables.set(tables().and(fit.trainer().tables(fit.weights(task), view, job)));
            return view.with(tables());
        }
    }
}
