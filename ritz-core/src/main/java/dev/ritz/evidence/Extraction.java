package dev.ritz.evidence;

import dev.ritz.columns.Measure;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.Table;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@link FeatureExtractor} declares what it says about the pairs of one view. Most features are a {@link #trait}
 * of each end, what arrives by a {@link #walk}, or a {@link #product} of two vectors; any other takes a {@link #column}
 * and a {@link #reader}. Names need be unique only within the extractor.
 */
public final class Extraction {
    /** Enough of the nodes that lead in a trait that most sources have no link to many of them. */
    private static final int LEADERS = 256;

    private final View view;
    private final boolean suggesting;
    private final Job job;

    private final Map<String, Feature> features = new LinkedHashMap<>();
    private final List<float[]> traits = new ArrayList<>();
    private final List<Walk> walks = new ArrayList<>();
    private final List<PairFeatures.Reader> readers = new ArrayList<>();
    private final Map<String, CandidateSource> candidates = new LinkedHashMap<>();
    private final List<SparseMatrix> nearPairs = new ArrayList<>();
    private String prefix = "";
    private Feature.Group group = Feature.Group.PATHS;

    Extraction(View view, boolean suggesting, Job job) {
        this.view = view;
        this.suggesting = suggesting;
        this.job = job;
    }

    void add(FeaturePlan.Step step) {
        prefix = step.extractor().id() + "/";
        group = step.extractor().group();
        step.extractor().extract(step.chosen(), this);
    }

    PairFeatures build() {
        return new PairFeatures(
                graph().nodeCount(), List.copyOf(features.values()), traits, walks, readers, candidates, nearPairs);
    }

    public View view() {
        return view;
    }

    public Graph graph() {
        return view.graph();
    }

    /** For an extractor that a plan has only where there are some. */
    public NodeFeatures nodeFeatures() {
        return Objects.requireNonNull(view.nodeFeatures());
    }

    public Job job() {
        return job;
    }

    public Table table(FeatureExtractor.TableSpec spec) {
        return view.tables().get(spec.name());
    }

    /** A step to every neighbour with the whole mass, so that walks count paths. */
    public Transitions counting() {
        return Transitions.counting(graph().neighbours());
    }

    /** A step of a random walk. */
    public Transitions random() {
        return Transitions.random(graph().neighbours());
    }

    /** Puts the features that follow in another group than their extractor's. */
    public void explainAs(Feature.Group other) {
        group = other;
    }

    /** Declares a feature, and returns the column in which a {@link #reader} must write it. */
    public int column(String name, Role role) {
        if (features.putIfAbsent(prefix + name, new Feature(prefix + name, group, role)) != null) {
            throw new IllegalArgumentException("Two features are named " + prefix + name);
        }
        return features.size() - 1;
    }

    public void reader(PairFeatures.Reader reader) {
        readers.add(reader);
    }

    /** Declares a feature that is computed pair by pair. Unless it is an affinity, it may be NaN for "not known". */
    public void measure(String name, Role role, Measure measure) {
        int column = column(name, role);
        reader((source, targets, rows) -> {
            for (int i = 0; i < targets.length; i++) {
                rows.set(i, column, (float) measure.of(source.node(), targets[i]));
            }
        });
    }

    /** Fills some scratch space with what is known about one node and relation. */
    @FunctionalInterface
    public interface Asking<T> {
        void ask(T scratch, int source, int relation);
    }

    /** Declares work that readers and candidate sources share. Each thread has its scratch, filled once for a question. */
    public <T> Function<PairFeatures.Source, T> perQuestion(Supplier<T> create, Asking<T> asking) {
        PairFeatures.Shared<T> shared = new PairFeatures.Shared<>(create, asking);
        return source -> source.get(shared);
    }

    /** Declares a candidate source, which is built only in a plan for suggesting. */
    public void candidates(String name, Supplier<CandidateSource> source) {
        if (suggesting) {
            candidates.put(prefix + name, source.get());
        }
    }

    /**
     * Declares, as the entries of a square matrix, pairs that look like links whatever the links are. Random non-links are
     * seldom among them, so a model that learns to score draws some more there.
     */
    public void nearPairs(SparseMatrix pairs) {
        nearPairs.add(pairs);
    }

    /** Declares a number about one node, as two features: the source's and the target's. */
    public float[] trait(String name, IntToDoubleFunction trait) {
        float[] values = Matrix.of(1, graph().nodeCount(), (row, node) -> trait.applyAsDouble(node))
                .values();
        int ofSource = column(name + ".source", Role.SOURCE_TRAIT);
        int ofTarget = column(name + ".target", Role.PLAIN);
        traits.add(values);
        reader((source, targets, rows) -> {
            for (int i = 0; i < targets.length; i++) {
                rows.set(i, ofSource, values[source.node()]);
                rows.set(i, ofTarget, values[targets[i]]);
            }
        });
        return values;
    }

    /** Declares a {@link #trait}, and the nodes that have most of it as candidates of every source. */
    public void proposeTrait(String name, IntToDoubleFunction trait) {
        float[] values = trait(name, trait);
        Nodes nodes = graph().nodes();
        candidates(name, () -> {
            int[] sources = leaders(values, 0, nodes.sourceCount());
            int[] targets = leaders(values, nodes.sourceCount(), nodes.count());
            return (source, best) -> {
                for (int node : nodes.partnersStart(source.node()) == 0 ? sources : targets) {
                    best.offer(node, values[node]);
                }
            };
        });
    }

    private static int[] leaders(float[] values, int from, int to) {
        BestNodes best = new BestNodes(LEADERS, node -> true);
        IntStream.range(from, to).forEach(node -> best.offer(node, values[node]));
        return best.nodes();
    }

    /** Declares the inner product of the source's row of one matrix with the target's row of another. */
    public void product(String name, Role role, Matrix left, Matrix right) {
        measure(name, role, (source, target) -> left.dot(source, right, target));
    }

    /** Declares as candidates the targets for which that product is large. */
    public void proposeProduct(String name, Matrix left, Matrix right) {
        candidates(name, () -> {
            VectorIndex index = new VectorIndex(right, graph().nodes().sourceCount(), job);
            return (source, best) -> index.search(left, source.node(), best);
        });
    }

    /** A first step from the source. It and those after it follow at most {@code budget} links each. */
    public Walk walk(Transitions transitions, int budget) {
        return new Walk(null, new WalkStep(transitions, budget));
    }

    /** A sequence of steps from the source. Walks form a tree, so steps that they share are taken once. */
    public final class Walk {
        final int index = walks.size();
        final @Nullable Walk before;
        final WalkStep last;

        private Walk(@Nullable Walk before, WalkStep last) {
            this.before = before;
            this.last = last;
            walks.add(this);
        }

        public Walk then(Transitions transitions) {
            return then(transitions, last.budget());
        }

        public Walk then(Transitions transitions, int budget) {
            return new Walk(this, new WalkStep(transitions, budget));
        }

        /** Declares the mass that arrives at the target. */
        public Walk report(String name) {
            return report(name, Role.PLAIN);
        }

        /** Declares that mass, and as candidates the nodes where most arrives. */
        public Walk propose(String name) {
            candidates(name, () -> (source, best) -> source.after(this).offerTo(best));
            return report(name, Role.AFFINITY);
        }

        /** Declares that mass, times a factor of the target, as the plan's {@linkplain Role#PRIOR prior}. */
        public void asPrior(String name, float[] factors) {
            int column = features.size();
            report(name, Role.PRIOR);
            reader((source, targets, rows) -> {
                for (int i = 0; i < targets.length; i++) {
                    rows.set(i, column, rows.get(i, column) * factors[targets[i]]);
                }
            });
        }

        private Walk report(String name, Role role) {
            int column = column(name, role);
            reader((source, targets, rows) -> source.copyMasses(this, targets, rows, column));
            return this;
        }
    }
}
