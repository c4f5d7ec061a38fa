package dev.ritz.evidence;

import dev.ritz.evidence.Extraction.Walk;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.View;
import dev.ritz.support.Pool;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A {@link FeaturePlan} on one view: a row of numbers for any pair, at a bounded cost. Safe to share among threads.
 */
public final class PairFeatures {
    /** The relation of a question about a graph without types. */
    public static final int UNTYPED = 0;

    private final PreparedPlan origin;
    private final Declarations declared;
    private final List<Feature> features;
    private final Pool<Scratch> scratch;
    private final Pool<Source> sources = new Pool<>(Source::new);

    record Shared<T>(Supplier<T> create, Extraction.Asking<T> asking) {}

    /** The arrays over all nodes. For each target that is being described there is a slot; all other nodes share slot 0. */
    record Scratch(NodeVector sums, int[] slots) {
        static Pool<Scratch> pool(int nodeCount) {
            return new Pool<>(() -> new Scratch(new NodeVector(nodeCount), new int[nodeCount]));
        }
    }

    /** Writes some columns of a row for each target. The rows start as zeros. */
    @FunctionalInterface
    public interface Reader {
        void read(Source source, int[] targets, Matrix rows);
    }

    PairFeatures(PreparedPlan origin, Declarations declared, Pool<Scratch> scratch) {
        this.origin = origin;
        this.declared = declared;
        this.scratch = scratch;
        features = List.copyOf(declared.features.values());
    }

    /**
     * The same on this view after some changes, in a time that does not depend on its size. Extractors that
     * {@linkplain FeatureExtractor#followsChanges follow changes} see them, and all tables stay as they are.
     */
    public PairFeatures after(View changed) {
        return origin.after(changed);
    }

    /** What each column holds. */
    public List<Feature> features() {
        return features;
    }

    public List<String> candidateSourceIds() {
        return List.copyOf(declared.candidates.keySet());
    }

    /** Those of the named ones that the plan has. */
    public List<CandidateSource> candidateSources(List<String> ids) {
        return ids.stream()
                .map(declared.candidates::get)
                .filter(Objects::nonNull)
                .toList();
    }

    /** What extractors have declared with {@link Extraction#nearPairs}. */
    public List<SparseMatrix> nearPairs() {
        return declared.nearPairs;
    }

    /** A row for each node, of those features that describe a source alone. */
    public Matrix traitsOf(int[] nodes) {
        return Matrix.of(
                nodes.length,
                declared.traits.size(),
                (i, trait) -> declared.traits.get(trait).applyAsDouble(nodes[i]));
    }

    /** Takes the walks that all pairs from one node share, and lends the result for the length of the call. */
    public <R> R from(int node, Function<Source, R> questions) {
        return from(node, UNTYPED, questions);
    }

    /** The same for the pairs that a relation may join. */
    public <R> R from(int node, int relation, Function<Source, R> questions) {
        return scratch.with(arrays -> sources.with(source -> questions.apply(source.moveTo(node, relation, arrays))));
    }

    /**
     * One thread's source node, with where its walks end. Each walk is summed in the one array over all nodes and then
     * kept as a list, which its budget bounds.
     */
    public final class Source {
        private final SparseVector[] ends = Stream.generate(SparseVector::new)
                .limit(declared.walks.stream()
                        .mapToInt(walk -> walk.index + 1)
                        .max()
                        .orElse(0))
                .toArray(SparseVector[]::new);
        private final Map<Shared<?>, Object> scratches = new HashMap<>();
        private final Set<Shared<?>> filled = new HashSet<>();
        private NodeVector sums = new NodeVector(0);
        private int[] slots = new int[0];
        private float[] arrivals = new float[0];
        private int node = -1;
        private int relation;

        private Source() {}

        private Source moveTo(int next, int along, Scratch arrays) {
            sums = arrays.sums;
            slots = arrays.slots;
            if (node != next || relation != along) {
                filled.clear();
            }
            relation = along;
            if (node == next) {
                return this;
            }
            node = next;
            for (Walk walk : declared.walks) {
                if (walk.before == null) {
                    walk.last.start(node, after(walk));
                } else {
                    walk.last.step(after(walk.before), sums);
                    sums.moveTo(after(walk));
                }
            }
            return this;
        }

        public int node() {
            return node;
        }

        public int relation() {
            return relation;
        }

        @SuppressWarnings("unchecked") // Each scratch was made by its key.
        <T> T get(Shared<T> shared) {
            T own = (T) scratches.computeIfAbsent(shared, key -> shared.create.get());
            if (filled.add(shared)) {
                shared.asking.ask(own, node, relation);
            }
            return own;
        }

        /** The mass at each node where a walk ends. */
        public SparseVector after(Walk walk) {
            return ends[walk.index];
        }

        /** An empty vector that a reader may use until it returns. */
        public NodeVector scratch() {
            sums.clear();
            return sums;
        }

        /** A row for each target. */
        public Matrix describe(int[] targets) {
            Matrix rows = new Matrix(targets.length, features.size());
            arrivals = new float[targets.length + 1];
            for (int i = 0; i < targets.length; i++) {
                slots[targets[i]] = i + 1;
            }
            declared.readers.forEach(reader -> reader.read(this, targets, rows));
            Arrays.stream(targets).forEach(target -> slots[target] = 0);
            return rows;
        }

        void copyMasses(Walk walk, int[] targets, Matrix rows, int column) {
            SparseVector masses = after(walk);
            Arrays.fill(arrivals, 0);
            for (int i = 0; i < masses.size(); i++) {
                arrivals[slots[masses.node(i)]] = masses.value(i);
            }
            for (int i = 0; i < targets.length; i++) {
                rows.set(i, column, arrivals[slots[targets[i]]]);
            }
        }
    }
}
