package dev.ritz.evidence;

import dev.ritz.columns.Measure;
import dev.ritz.evidence.Feature.Role;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Adjacency;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Side;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.kernel.StoredMatrix;
import dev.ritz.kernel.Table;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.storage.DoubleArray;
import dev.ritz.storage.FloatArray;
import dev.ritz.support.Job;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@link FeatureExtractor} declares what it says about the pairs of one view. Most features are a {@link #trait}
 * of each end, what arrives by a {@link #walk}, or a {@link #product} of two vectors; any other takes a {@link #column}
 * and a {@link #reader}. Names need be unique only within the extractor.
 */
public final class Extraction {
    private final FeaturePlan.Step step;
    private final View view;
    private final boolean suggesting;
    private final Job job;

    /** That of the view before its changes; null if it has none. */
    private final @Nullable Extraction first;

    private final String prefix;
    private final int firstColumn;
    private final int firstWalk;
    private final KeptTable kept;
    private final KeptTable keptForCandidates;
    private final Map<String, Object> prepared = new ConcurrentHashMap<>();
    private final Declarations own = new Declarations();
    private Feature.Group group;

    private Extraction(
            FeaturePlan.Step step,
            View view,
            boolean suggesting,
            Job job,
            Declarations earlier,
            @Nullable Extraction first) {
        this.step = step;
        this.view = view;
        this.suggesting = suggesting;
        this.job = job;
        this.first = first;
        prefix = step.extractor().id() + "/";
        firstColumn = earlier.features.size();
        firstWalk = earlier.walks.size();
        kept = new KeptTable(step.keptName(), view);
        keptForCandidates = new KeptTable(step.candidatesName(), view);
        group = step.extractor().group();
    }

    /** Runs one step. Its columns and walks are numbered after those of the {@code earlier} steps. */
    static Extraction of(FeaturePlan.Step step, View view, boolean suggesting, Job job, Declarations earlier) {
        return new Extraction(step, view, suggesting, job, earlier, null).run();
    }

    /** Runs it again on this view after some changes. */
    Extraction after(View changed, Declarations earlier) {
        return new Extraction(step, changed, suggesting, Job.SERIAL, earlier, this).run();
    }

    private Extraction run() {
        step.extractor().extract(step.chosen(), this);
        return this;
    }

    boolean followsChanges() {
        return step.extractor().followsChanges();
    }

    Declarations declared() {
        return own;
    }

    /** All that the step {@linkplain #kept keeps} of the view. */
    Tables keptTables() {
        return suggesting ? kept.asTables().and(keptForCandidates.asTables()) : kept.asTables();
    }

    /** Work on the whole graph. It is done on the view as it was prepared, and a changed view gets that result. */
    @SuppressWarnings("unchecked") // Each name is given one type.
    public <T> T once(String name, Supplier<T> work) {
        if (first != null) {
            return (T) Objects.requireNonNull(first.prepared.get(name));
        }
        T result = work.get();
        prepared.put(name, result);
        return result;
    }

    /** The same for a result that is arrays. The model of a large graph saves them, and so opens without that work. */
    public Table kept(String name, Supplier<Table> work) {
        return once(name, () -> kept.part(name, work));
    }

    public FloatArray keptFloats(String name, Supplier<FloatArray> work) {
        return kept(name, () -> Table.EMPTY.with("values", work.get())).floats("values");
    }

    public DoubleArray keptDoubles(String name, Supplier<DoubleArray> work) {
        return kept(name, () -> Table.EMPTY.with("values", work.get())).doubles("values");
    }

    public List<StoredMatrix> keptMatrices(String name, Supplier<List<StoredMatrix>> work) {
        Table all = kept(name, () -> {
            Table table = Table.EMPTY;
            for (StoredMatrix matrix : work.get()) {
                table = table.with("" + table.arrays().size(), matrix);
            }
            return table;
        });
        return IntStream.range(0, all.arrays().size())
                .mapToObj(i -> all.rows("" + i))
                .toList();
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

    /** A step whose entries are kept as a matrix. */
    public Transitions stored(String name, Adjacency around, Adjacency.Entries entries) {
        Transitions matrix = once(
                "matrix-" + name,
                () -> Transitions.of(around.toMatrix(keptFloats(
                        "step-" + name, () -> around.toMatrix(entries, job).values()))));
        return first == null ? matrix : matrix.changedTo(around, entries);
    }

    /** Puts the features that follow in another group than their extractor's. */
    public void explainAs(Feature.Group other) {
        group = other;
    }

    /** Declares a feature, and returns the column in which a {@link #reader} must write it. */
    public int column(String name, Role role) {
        if (own.features.putIfAbsent(prefix + name, new Feature(prefix + name, group, role)) != null) {
            throw new IllegalArgumentException("Two features are named " + prefix + name);
        }
        return firstColumn + own.features.size() - 1;
    }

    public void reader(PairFeatures.Reader reader) {
        own.readers.add(reader);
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
            own.candidates.put(prefix + name, source.get());
        }
    }

    /**
     * Declares, as the entries of a square matrix, pairs that look like links whatever the links are. Random non-links are
     * seldom among them, so a model that learns to score draws some more there.
     */
    public void nearPairs(SparseMatrix pairs) {
        own.nearPairs.add(pairs);
    }

    /** Declares a number about one node, as two features: the source's and the target's. */
    public IntToDoubleFunction trait(String name, IntToDoubleFunction formula) {
        FloatArray values = keptFloats("trait-" + name, () -> FloatArray.of(graph().nodeCount(), formula));
        Trait trait = new Trait(values, first == null ? null : formula, graph().neighbours());
        reader(trait.reader(column(name + ".source", Role.SOURCE_TRAIT), column(name + ".target", Role.PLAIN)));
        own.traits.add(trait::ofTarget);
        return trait::ofTarget;
    }

    /** Declares a {@link #trait}, and as candidates of every source the nodes that have most of it or were just linked. */
    public void proposeTrait(String name, IntToDoubleFunction trait) {
        IntToDoubleFunction values = trait(name, trait);
        Nodes nodes = graph().nodes();
        candidates(name, () -> {
            List<Leaders> bySide = once(
                    "leaders-" + name,
                    () -> Stream.of(Side.values())
                            .map(side -> new Leaders(keptForCandidates.part(
                                    "leaders-" + name + "-" + (side == Side.SOURCE ? 0 : 1),
                                    () -> Leaders.tableOf(values, nodes.on(side)))))
                            .toList());
            int[] lately = graph().latelyLinked();
            return (source, best) -> {
                bySide.get(nodes.partnersStart(source.node()) == 0 ? 0 : 1).offerTo(best);
                for (int node : lately) {
                    best.offer(node, (float) values.applyAsDouble(node));
                }
            };
        });
    }

    /** Declares the inner product of the source's vector with the target's row of a matrix. */
    public void product(String name, Role role, IntFunction<float[]> left, StoredMatrix right) {
        int column = column(name, role);
        reader((source, targets, rows) -> {
            float[] products = right.dots(left.apply(source.node()), targets);
            for (int i = 0; i < targets.length; i++) {
                rows.set(i, column, products[i]);
            }
        });
    }

    /** Declares as candidates the targets for which that product is large. */
    public void proposeProduct(String name, IntFunction<float[]> left, StoredMatrix right) {
        int sourceCount = graph().nodes().sourceCount();
        candidates(name, () -> {
            VectorIndex index = new VectorIndex(
                    keptForCandidates.part("index-" + name, () -> VectorIndex.tableOf(right, sourceCount, job)));
            return (source, best) ->
                    index.search(left.apply(source.node()), graph().nodes().partnersStart(source.node()) > 0, best);
        });
    }

    /** A first step from the source. It and those after it follow at most {@code budget} links each. */
    public Walk walk(Transitions transitions, int budget) {
        return new Walk(null, new WalkStep(transitions, budget));
    }

    /** A sequence of steps from the source. Walks form a tree, so steps that they share are taken once. */
    public final class Walk {
        final int index = firstWalk + own.walks.size();
        final @Nullable Walk before;
        final WalkStep last;

        private Walk(@Nullable Walk before, WalkStep last) {
            this.before = before;
            this.last = last;
            own.walks.add(this);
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
        public void asPrior(String name, FloatArray factors) {
            int column = firstColumn + own.features.size();
            report(name, Role.PRIOR);
            reader((source, targets, rows) -> {
                for (int i = 0; i < targets.length; i++) {
                    rows.set(i, column, rows.get(i, column) * factors.get(targets[i]));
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
