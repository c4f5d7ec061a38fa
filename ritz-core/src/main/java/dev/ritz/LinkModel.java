package dev.ritz;

import dev.ritz.catalog.Catalog;
import dev.ritz.explain.Explainer;
import dev.ritz.explain.Explanation;
import dev.ritz.explain.Inquiry;
import dev.ritz.graph.Network;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.model.Trainer;
import dev.ritz.store.ModelFile;
import dev.ritz.store.ModelSummary;
import dev.ritz.suggest.Directory;
import dev.ritz.suggest.LazyPredictor;
import dev.ritz.suggest.MissingShare;
import dev.ritz.suggest.Need;
import dev.ritz.suggest.Newcomers;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Proposal;
import dev.ritz.suggest.Question;
import dev.ritz.support.Job;
import java.nio.file.Path;
import java.util.List;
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
    private final LazyPredictor predictor;
    private final Directory directory;
    private final Job job;
    private final @Nullable MissingShare missing;

    LinkModel(LazyPredictor predictor, Job job) {
        this(predictor, new Directory(predictor.network()), job, null);
    }

    private LinkModel(LazyPredictor predictor, Directory directory, Job job, @Nullable MissingShare missing) {
        this.missing = missing;
        this.predictor = predictor;
        this.directory = directory;
        this.job = job;
    }

    /** The model's name, as {@code --model} takes it. It is {@code ra} if the graph was too small to learn from. */
    public String name() {
        return trainer().name();
    }

    /** The kind of model, with its settings. */
    public Trainer trainer() {
        return predictor.trainer();
    }

    public Network network() {
        return predictor.network();
    }

    /** Finds nodes as the questions do, for a front end that says where an unknown name stood. */
    public Directory directory() {
        return directory;
    }

    /** A node's label; empty if it has none. */
    public String label(Side side, String node) {
        int found = directory.require(side, node);
        return network().labels().isEmpty() ? "" : network().labels().get(found);
    }

    /** What {@code ritz info} says of this model once it is saved. */
    public ModelSummary summary() {
        if (network().triples() != null) {
            // It lists the strongest rules.
            whole().prepare(job);
        }
        return ModelSummary.of(whole());
    }

    /** A sentence on how the model did on the links that were held out from its training. */
    public String heldOut() {
        return heldOut(Query.forAll()).sentence();
    }

    /** The same in numbers, for the side that a query asks about. */
    public HeldOutFigures heldOut(Query query) {
        Question question = query.resolve(directory);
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

    /** The suggestions for a node that the model has never seen. It costs as much as {@link #with}. */
    public List<Suggestion> suggest(NewNode node, int top) {
        return with(node).suggest(node.query().top(top));
    }

    /** The suggestions, computed as they are consumed, for results that are too large to hold. */
    public Stream<Suggestion> stream(Query query) {
        NodeNames names = network().names();
        return proposals(query)
                .map(next -> new Suggestion(
                        names.name(next.source()),
                        names.name(next.target()),
                        next.rank(),
                        next.confidence(),
                        next.why(),
                        next.type()));
    }

    /** The same with the nodes' numbers in the network, for a front end that shows more of a node than its name. */
    public Stream<Proposal> proposals(Query query) {
        Question question = query.resolve(directory);
        return meeting(Need.of(question, newcomers())).suggest(question, job);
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
        Scores scores = new Scores(network(), directory, pairs, Unknown.FAIL, (found, types) -> {
            for (int i = 0; i < found.size(); i++) {
                directory.requireLinkable(found.source(i), found.target(i));
            }
            return score(found, types);
        });
        return IntStream.range(0, scores.size()).mapToDouble(scores::score).toArray();
    }

    /** Scores a whole table of pairs, in which one that no link can join just has no score. */
    public Scores scores(List<NodePair> pairs, Unknown unknown) {
        return new Scores(network(), directory, pairs, unknown, this::score);
    }

    private double[] score(Pairs pairs, int[] types) {
        return network().triples() == null ? meeting(Need.SCORES).score(pairs, job) : whole().score(pairs, types, job);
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
        Inquiry inquiry = Inquiry.of(network().graph(), directory, pair.source(), pair.target(), side, removals)
                .withType(directory.type(pair.type()));
        Need need = Need.listsOf(new int[] {inquiry.asked(network().graph())}, side, newcomers());
        return Explainer.explain(meeting(need), inquiry, job);
    }

    /**
     * This model with confidences for a graph that lacks this share of its true links, such as 0.05. The two share all
     * that either prepares, and {@link #save} keeps the share.
     */
    public LinkModel withMissing(double share) {
        return new LinkModel(predictor, directory, job, MissingShare.stated(share));
    }

    /**
     * This model on a newer or a different network, without training again. On a different one it is calibrated anew,
     * and if that has too few links of its own, confidences are NaN.
     */
    public LinkModel on(Network other) {
        LazyPredictor moved = predictor.on(other, job);
        return new LinkModel(moved, new Directory(moved.network()), job, missing);
    }

    /** This model on its network and one more node. The whole graph is prepared anew, so add many with {@link #on}. */
    public LinkModel with(NewNode node) {
        return on(node.addedTo(network(), trainer(), job.progress()));
    }

    /** A model that this release trains on the same network, with the settings that were chosen for this one. */
    public LinkModel trainAgain() {
        return Ritz.train(network(), Catalog.like(trainer(), job.progress()), job);
    }

    /** This model, answering with other threads and progress reports. The two share all that either prepares. */
    public LinkModel using(Job other) {
        return new LinkModel(predictor, directory, other, missing);
    }

    /** Does now all that a first suggestion and a first score would, so that no question waits for it. */
    public void prepare() {
        Pairs links = network().graph().links();
        if (network().triples() == null) {
            whole().score(links.slice(0, Math.min(1, links.size())), job);
        }
        whole().prepareLists(job);
    }

    /** Writes a file that needs no other, whole or not at all. */
    public void save(Path file) {
        whole().prepare(job);
        ModelFile.write(whole(), file);
    }

    private Predictor meeting(Need need) {
        Predictor met = predictor.meeting(need);
        return missing == null ? met : met.withMissing(missing);
    }

    private Newcomers newcomers() {
        return new Newcomers(network(), trainer());
    }

    private Predictor whole() {
        return meeting(Need.all(network(), trainer()));
    }
}
