package dev.ritz;

import dev.ritz.audit.Audit;
import dev.ritz.catalog.Catalog;
import dev.ritz.explain.Explainer;
import dev.ritz.explain.Explanation;
import dev.ritz.explain.Inquiry;
import dev.ritz.graph.Change;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.model.Trainer;
import dev.ritz.store.ModelFile;
import dev.ritz.store.ModelSummary;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.Distillation;
import dev.ritz.suggest.Horizon;
import dev.ritz.suggest.LazyPredictor;
import dev.ritz.suggest.MissingShare;
import dev.ritz.suggest.Need;
import dev.ritz.suggest.Newcomers;
import dev.ritz.suggest.PairScoring;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Proposal;
import dev.ritz.suggest.Question;
import dev.ritz.suggest.Similarity;
import dev.ritz.suggest.Transfer;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model and the network that it answers about. Immutable, and safe to share among threads. The first
 * suggestion and the first score each prepare the whole graph, and later ones are quick.
 *
 * <p>A node is given by its name, or by a label that only it has; any other is a {@link
 * dev.ritz.suggest.UnknownNodeException}.
 */
public final class LinkModel {
    private final Versions versions;
    private final Directory directory;
    private final Job job;

    /** Gives a predictor the confidences that were asked for. */
    private final UnaryOperator<Predictor> confidences;

    LinkModel(LazyPredictor predictor, Job job) {
        this(new Versions(predictor, () -> {}), job);
    }

    LinkModel(Versions versions, Job job) {
        this(versions, job, UnaryOperator.identity());
    }

    private LinkModel(Versions versions, Job job, UnaryOperator<Predictor> confidences) {
        this.versions = versions;
        directory = versions.directory();
        this.job = job;
        this.confidences = confidences;
    }

    /** The model's name, as {@code --model} takes it. It is {@code ra} if the graph was too small to learn from. */
    public String name() {
        return trainer().name();
    }

    /** The kind of model, with its settings. */
    public Trainer trainer() {
        return versions.current().trainer();
    }

    /** After {@linkplain #with(List) changes}, it has them in an overlay. */
    public Network network() {
        return versions.current().network();
    }

    /** Finds nodes as the questions do, for a front end that says where an unknown name stood. */
    public Directory directory() {
        return directory;
    }

    /** A node's label; empty if it has none. */
    public String label(Side side, String node) {
        return network().label(directory.require(side, node));
    }

    /** What {@code ritz info} says of this model once it is saved. */
    public ModelSummary summary() {
        Predictor settled = refreshed().whole();
        if (network().triples() != null) {
            // It lists the strongest rules.
            settled.prepare(job);
        }
        return ModelSummary.of(settled);
    }

    /** A sentence on how the model did on the links that were held out from its training. */
    public String heldOut() {
        return heldOut(Query.forAll()).sentence();
    }

    /** The same in numbers, for the side that a query asks about. */
    public HeldOutFigures heldOut(Query query) {
        Question question = query.resolve(network(), directory);
        Need need = Need.of(question, newcomers());
        return HeldOutFigures.of(meeting(need), question, need);
    }

    /** A node's best new links, best first. */
    public List<Suggestion> suggest(String node, int top) {
        return suggest(Query.forNode(node).top(top));
    }

    public List<Suggestion> suggest(Query query) {
        try (Stream<Suggestion> suggestions = stream(query)) {
            return suggestions.toList();
        }
    }

    /** The suggestions for a node that the model has never seen. */
    public List<Suggestion> suggest(NewNode node, int top) {
        return with(node).suggest(node.query().top(top));
    }

    /** The suggestions, computed as they are consumed, for results that are too large to hold. */
    public Stream<Suggestion> stream(Query query) {
        return proposals(query).map(next -> Suggestion.of(network().names(), next));
    }

    /** The same with the nodes' numbers in the network, for a front end that shows more of a node than its name. */
    public Stream<Proposal> proposals(Query query) {
        return versions.eachVerified(() -> {
            Question question = query.resolve(network(), directory);
            return meeting(Need.of(question, newcomers())).suggest(question, job);
        });
    }

    /** The higher, the likelier a link: log-odds against a random pair for a learned model, or a heuristic's value. */
    public double score(String source, String target) {
        return score(List.of(new NodePair(source, target)))[0];
    }

    /** The same for a link of a type. For a learned model it is the log-odds that the link is missing. */
    public double score(String source, String type, String target) {
        return score(List.of(new NodePair(source, target, type)))[0];
    }

    /** Refuses a pair that no link can join. */
    public double[] score(List<NodePair> pairs) {
        AskedPairs asked = new AskedPairs(network(), directory, pairs, Unknown.FAIL);
        Pairs found = asked.found();
        IntStream.range(0, found.size()).forEach(i -> directory.requireLinkable(found.source(i), found.target(i)));
        return versions.verified(() -> scoring(Need.SCORES, asked).scores());
    }

    /** Scores a whole table of pairs, in which one that no link can join just has no score. */
    public Scores scores(List<NodePair> pairs, Unknown unknown) {
        return scores(new AskedPairs(network(), directory, pairs, unknown), null);
    }

    /** The same, with the confidence that each target has in its source's list. */
    public Scores scoresWithConfidence(List<NodePair> pairs, Unknown unknown) {
        AskedPairs asked = new AskedPairs(network(), directory, pairs, unknown);
        return scores(
                asked,
                scoring(Need.listsOf(asked.found().sources(), Side.SOURCE, newcomers()), asked)
                        .confidences());
    }

    private Scores scores(AskedPairs asked, double @Nullable [] confidences) {
        return versions.verified(() -> {
            PairScoring scoring = scoring(Need.SCORES, asked);
            return new Scores(asked, scoring.scores(), confidences, scoring.isSigned() ? scoring.positives() : null);
        });
    }

    private PairScoring scoring(Need need, AskedPairs asked) {
        return new PairScoring(
                network().triples() == null ? meeting(need) : whole(), asked.found(), asked.foundTypes(), job);
    }

    /**
     * Judges the links that the network has. It trains a model of this kind for the purpose, at its first call, which takes up
     * to three times as long as training.
     */
    public Audit audit() {
        return versions.audit(job);
    }

    /** The existing links that look most wrong, first to last. A confidence is the chance that the link is wrong. */
    public List<Suggestion> audit(int top) {
        return versions.verified(() -> {
            NodeNames names = network().settled().names();
            return audit().suspects(top).map(next -> Suggestion.of(names, next)).toList();
        });
    }

    /** The nodes most like one, on its own side. */
    public List<SimilarNode> similar(String node, int top) {
        return similar(Query.forNode(node).top(top)).toList();
    }

    /** The same for the nodes of a query, with its length of a list and its choice of nodes. Nothing is trained for it. */
    public Stream<SimilarNode> similar(Query query) {
        if (network().changeCount() > 0) {
            return refreshed().similar(query);
        }
        Similarity similarity = versions.similarity();
        Question question = query.resolveOnOneSide(network(), directory);
        return versions.eachVerified(() -> question.askedNodes(network())
                .boxed()
                .flatMap(node -> SimilarNode.ranked(
                        network().names(), node, similarity.of(node, question.top(), question.among()))));
    }

    public NodeVectors vectors() {
        return vectors("", NodeVectors.USUAL_DIMENSIONS);
    }

    /** Fits vectors to this model's suggestions for every node. Typed links need a type, which is otherwise empty. */
    public NodeVectors vectors(String type, int dimensions) {
        if (network().changeCount() > 0) {
            return refreshed().vectors(type, dimensions);
        }
        int wanted = directory.type(type);
        NodeVectors.requirePossible(network(), wanted, dimensions);
        Need need = Need.listsOf(network().graph().nodes().on(Side.SOURCE).toArray(), Side.SOURCE, newcomers());
        return versions.vectors(
                wanted,
                dimensions,
                () -> new NodeVectors(
                        network(),
                        directory,
                        versions.verified(() -> Distillation.of(meeting(need), wanted, dimensions, job))));
    }

    /** Why the target has its confidence in the source's list, with the five links that it rests on most. */
    public Explanation explain(String source, String target) {
        return explain(source, target, Side.SOURCE, Inquiry.USUAL_REMOVALS);
    }

    /**
     * Explains a pair whose ends are in the order of a {@link Suggestion}'s.
     *
     * @param side with two sides, whose list the confidence is from
     * @param removals how many links to name at most; 0 spares most of the time
     */
    public Explanation explain(String source, String target, Side side, int removals) {
        return explain(new NodePair(source, target), side, removals);
    }

    /** The same for a pair that may have a type; without one, its likeliest is taken. Typed links have no removals. */
    public Explanation explain(NodePair pair, Side side, int removals) {
        if (network().changeCount() > 0) {
            return refreshed().explain(pair, side, removals);
        }
        Inquiry inquiry = Inquiry.of(network().graph(), directory, pair.source(), pair.target(), side, removals)
                .withType(directory.type(pair.type()));
        Need need = Need.listsOf(new int[] {inquiry.asked(network().graph())}, side, newcomers());
        return versions.verified(() -> Explainer.explain(meeting(need), inquiry, job));
    }

    /**
     * This model with confidences for a graph that lacks this share of its true links, such as 0.05. The two share all
     * that either prepares, and {@link #save} keeps the share.
     */
    public LinkModel withMissing(double share) {
        MissingShare stated = MissingShare.stated(share);
        return new LinkModel(versions, job, predictor -> predictor.withMissing(stated));
    }

    /** The same for the links to come within a span, such as {@code 30d}; where times are plain numbers, a number. */
    public LinkModel withHorizon(String span) {
        Horizon horizon = Horizon.parse(span, network());
        return new LinkModel(versions, job, predictor -> predictor.within(horizon));
    }

    /**
     * This model on a newer or a different network, without training again. On a different one it is calibrated anew,
     * and if that has too few links of its own, confidences are NaN. It refuses a network of this one's nodes that lacks most
     * of its links, which is more likely meant for {@link #with(List)}.
     */
    public LinkModel on(Network other) {
        Transfer.requireWholeHistory(network().settled(), other.settled());
        return replaceGraph(other);
    }

    /** The same, whatever the network lacks. */
    public LinkModel replaceGraph(Network other) {
        return new LinkModel(versions.on(other.settled(), job), job, confidences);
    }

    /**
     * This model after some changes to its network, all or none. The default model takes them in a time that does not depend on
     * the size of the graph: what lies near a pair is fresh at once, and its tables stay until it is {@link #refreshed}.
     */
    public LinkModel with(List<Change> changes) {
        return changes.isEmpty() ? this : new LinkModel(versions.with(changes, job), job, confidences);
    }

    /** This model and one more node. One with cells or features needs the tables, so the whole graph is then prepared anew. */
    public LinkModel with(NewNode node) {
        List<Change> changes = node.changes(network(), directory);
        return node.isDescribedFor(trainer(), job.progress())
                ? replaceGraph(node.describedIn(network().with(changes).settled()))
                : with(changes);
    }

    /** This model with tables that know of all its changes. It answers as {@link #on} a file of all the links does. */
    public LinkModel refreshed() {
        return new LinkModel(versions.refreshed(job), job, confidences);
    }

    /** A model that this release trains on the same network, with the settings that were chosen for this one. */
    public LinkModel trainAgain() {
        return Ritz.train(network(), Catalog.like(trainer(), job.progress()), job);
    }

    /** This model, answering with other threads and progress reports. The two share all that either prepares. */
    public LinkModel using(Job other) {
        return new LinkModel(versions, other, confidences);
    }

    /** Does now all that a first suggestion and a first score would, so that no question waits for it. */
    public void prepare() {
        Graph graph = network().graph();
        Pairs first = IntStream.range(0, graph.nodeCount())
                .filter(node -> graph.successors().degree(node) > 0)
                .limit(1)
                .mapToObj(node -> Pairs.of(node, graph.successors().neighbour(node, 0)))
                .findFirst()
                .orElse(Pairs.NONE);
        PairScoring scoring = new PairScoring(whole(), first, new int[first.size()], job);
        scoring.scores();
        if (scoring.isSigned()) {
            scoring.positives();
        }
        whole().prepareLists(job);
    }

    /** Writes a file that needs no other, whole or not at all. */
    public void save(Path file) {
        Predictor settled = refreshed().whole();
        if (settled.fit().reliability().values().stream()
                .anyMatch(one -> !Double.isNaN(one.backtest().horizon()))) {
            throw new BadInputException(
                    Message.of("A {horizon} belongs to a question, and is not saved; save the model without it."));
        }
        settled.prepare(job);
        ModelFile.write(settled, file, versions::requireUnchanged);
    }

    private Predictor meeting(Need need) {
        return confidences.apply(versions.current().meeting(need));
    }

    private Newcomers newcomers() {
        return new Newcomers(network(), trainer());
    }

    private Predictor whole() {
        return confidences.apply(versions.current().whole());
    }
}
