package dev.ritz.graph;

import dev.ritz.features.FeatureEncoding;
import dev.ritz.features.NodeFeatures;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.storage.TextArray;
import dev.ritz.support.Lazy;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A graph as its owner knows it: with the names of its nodes and, if there are any, their labels and features. */
public final class Network {
    private final Graph graph;
    private final NodeNames names;
    private final List<String> labels;
    private final @Nullable NodeFeatures features;
    private final @Nullable Triples triples;
    private final Negatives negatives;
    private final ReadSettings readSettings;
    private final KeptColumns columns;

    /** The changes that made this network of another, if they did. */
    private final @Nullable Overlay overlay;

    private final Lazy<Overlay> unchanged = new Lazy<>();

    /**
     * Joins the parts, which share one numbering.
     *
     * @param labels a name to show for each node (empty for a node without one), or an empty list
     * @param features a row for each node
     */
    public Network(Graph graph, NodeNames names, List<String> labels, @Nullable NodeFeatures features) {
        this(graph, names, labels, features, Negatives.NONE, ReadSettings.NONE, null, KeptColumns.NONE);
    }

    private Network(
            Graph graph,
            NodeNames names,
            List<String> labels,
            @Nullable NodeFeatures features,
            Negatives negatives,
            ReadSettings readSettings,
            @Nullable Triples triples,
            KeptColumns columns) {
        this.columns = columns;
        overlay = null;
        this.triples = triples;
        int count = names.nodes().count();
        if (graph.nodeCount() != count
                || (!labels.isEmpty() && labels.size() != count)
                || (features != null && features.rows() != count)) {
            throw new IllegalArgumentException("The graph, labels and features must all cover " + count + " nodes");
        }
        this.graph = graph;
        this.names = names;
        this.labels = TextArray.copyOf(labels);
        this.features = features;
        this.negatives = negatives;
        this.readSettings = readSettings;
    }

    private Network(Overlay overlay) {
        this.overlay = overlay;
        Network base = overlay.base;
        graph = overlay.graph;
        names = overlay.names;
        labels = base.labels;
        features = base.features;
        triples = overlay.triples();
        negatives = overlay.negatives();
        readSettings = base.readSettings;
        columns = base.columns;
    }

    /**
     * This network after some changes, all or none, in a time that does not depend on its size. Its nodes keep their numbers,
     * and new ones come after them. It answers about nodes and pairs; all else needs it {@link #settled}.
     */
    public Network with(List<Change> changes) {
        OverlayEditor editor = editor();
        changes.forEach(editor::apply);
        return new Network(editor.build());
    }

    private OverlayEditor editor() {
        return new OverlayEditor(overlay != null ? overlay : unchanged.get(() -> new Overlay(this)));
    }

    /** A change with the weight and the time that it would get here, so that it means the same later. */
    public Change completed(Change change) {
        return editor().completed(change);
    }

    /** Whether the pair that a change names is a link or one of the negatives. */
    public boolean knows(Change change) {
        return !editor().pairOf(change).equals(ListedPair.UNKNOWN);
    }

    /** The merged rows of the pair that a change names, as the values of a single link, be it a link or a dislike. */
    public Optional<LinkValues> valuesOf(Change change) {
        ListedPair pair = editor().pairOf(change);
        return pair.rows().isEmpty() ? Optional.empty() : Optional.of(pair.values());
    }

    /** How many changes it has had since it was built or settled. */
    public int changeCount() {
        return overlay == null ? 0 : overlay.size;
    }

    /** The network that a file with all its rows would give, with its nodes numbered anew. Without changes, itself. */
    public Network settled() {
        return overlay == null ? this : overlay.settled();
    }

    public Graph graph() {
        return graph;
    }

    /** The links with their types, if they have any. The {@link #graph} then has the pairs that they join. */
    public @Nullable Triples triples() {
        return triples;
    }

    /** The same graph with the typed links that it was made of, or with its types forgotten. */
    public Network withTriples(@Nullable Triples typed) {
        Negatives fitting = typed == null && triples != null ? negatives.untyped(graph) : negatives;
        return new Network(graph, names, labels, features, fitting, readSettings, typed, columns);
    }

    /** The pairs that typed links join. A link and its mirror are one, so with direction either would give the other away. */
    public Network withoutTypes() {
        boolean mirrored =
                triples != null && triples.types().mirrors().stream().anyMatch(mirror -> mirror != LinkTypes.NONE);
        return (mirrored ? withGraph(graph.undirected()) : this).withTriples(null);
    }

    /** The types of the links; without any, the one that they all have. */
    public LinkTypes linkTypes() {
        return triples == null ? LinkTypes.plain(graph.directed()) : triples.types();
    }

    /** The links in one form, with or without types. Without, that takes a copy of them. */
    public Triples links() {
        return triples == null ? Triples.plain(graph) : triples;
    }

    /** Empty for a negative number, which stands for no type. */
    public String typeName(int type) {
        return triples == null || type < 0 ? "" : triples.types().names().get(type);
    }

    /** Whether no link could be added. */
    public boolean isComplete() {
        return triples == null && graph.isComplete();
    }

    /** A node's label, or else its name. */
    public String shown(int node) {
        return label(node).isEmpty() ? names.name(node) : label(node);
    }

    /** Empty if it has none. */
    public String label(int node) {
        return node < labels.size() ? labels.get(node) : "";
    }

    /** Whether more is known of a node than its links. */
    boolean describes(int node) {
        return node < graph.nodeCount()
                && (!label(node).isEmpty()
                        || (features != null && features.describes(node))
                        || (triples != null && triples.kinds().of(node) >= 0)
                        || columns.cells().values().stream()
                                .anyMatch(cells -> !cells.get(node).isEmpty()));
    }

    public NodeNames names() {
        return names;
    }

    /** A name to show for each node, or an empty list. */
    public List<String> labels() {
        return labels;
    }

    public @Nullable NodeFeatures nodeFeatures() {
        return features;
    }

    /** The matrix of the {@link #nodeFeatures}. */
    public @Nullable SparseMatrix features() {
        return features == null ? null : features.matrix();
    }

    /** How the features were made from a table or matrix, if there are any. */
    public @Nullable FeatureEncoding encoding() {
        return features == null ? null : features.encoding();
    }

    /** The same nodes with other links. */
    public Network withGraph(Graph links) {
        return new Network(links, names, labels, features, negatives, readSettings, triples, columns);
    }

    /** The same graph with a name to show for each node, in the order of {@link #names()}. */
    public Network withLabels(List<String> shown) {
        return new Network(graph, names, shown, features, negatives, readSettings, triples, columns);
    }

    /** The same graph with a row of features for each node, in the order of {@link #names()}. */
    public Network withFeatures(@Nullable NodeFeatures rows) {
        return new Network(graph, names, labels, rows, negatives, readSettings, triples, columns);
    }

    /** The pairs that the input names and that are no links: dislikes, known non-links, and those below the least weight. */
    public Negatives negatives() {
        return negatives;
    }

    public Network withNegatives(Negatives others) {
        return new Network(graph, names, labels, features, others, readSettings, triples, columns);
    }

    /** The columns of the node table that a {@link Condition} can test. */
    public KeptColumns keptColumns() {
        return columns;
    }

    public Network withKeptColumns(KeptColumns kept) {
        return new Network(graph, names, labels, features, negatives, readSettings, triples, kept);
    }

    public ReadSettings readSettings() {
        return readSettings;
    }

    public Network withReadSettings(ReadSettings settings) {
        return new Network(graph, names, labels, features, negatives, settings, triples, columns);
    }
}
