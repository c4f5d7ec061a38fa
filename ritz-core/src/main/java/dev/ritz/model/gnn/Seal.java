package dev.ritz.model.gnn;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.NodeInputs;
import dev.ritz.model.PairCache;
import dev.ritz.model.Schedule;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.subgraph.FeatureSimilarity;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.Optional;

/**
 * SEAL (Zhang and Chen, 2018): a {@link Dgcnn} classifies the pair's enclosing subgraph, whose nodes carry their
 * double-radius labels and, if wanted, their features. A subgraph never holds the pair's own link.
 */
public final class Seal extends GnnTrainer {
    /** Subgraphs in one task: few enough to stay in the cache, and enough to pay for a copy of the gradients. */
    private static final int SHARD_SIZE = 16;

    private Seal(Settings settings) {
        super(settings);
    }

    public static Seal defaults() {
        return new Seal(defaults(5, 32, 0.001)
                .withDefault(Setting.HOPS, 2)
                .withDefault(Setting.MAX_NODES, 256)
                .withDefault(Setting.USE_FEATURES, true));
    }

    @Override
    public String name() {
        return "seal";
    }

    @Override
    public String summary() {
        return "A sort-pooling network on the pair's enclosing subgraph, labelled by distances";
    }

    @Override
    public Seal with(Settings settings) {
        return new Seal(settings);
    }

    @Override
    public boolean usesFeatures() {
        return settings().get(Setting.USE_FEATURES);
    }

    @Override
    public Optional<Message> objection(View view) {
        return new Limits(name(), view.graph()).direction();
    }

    @Override
    boolean hidesAskedLinks() {
        return false;
    }

    @Override
    Weights describe(View view) {
        return view.features() != null && usesFeatures() ? NodeInputs.describe(view) : Weights.NONE;
    }

    @Override
    Schedule schedule(int examples) {
        return Schedule.of(settings()).inShardsOf(SHARD_SIZE).withAnnealing().validating(1, 4);
    }

    @Override
    PairNetwork network(Parameters parameters, Weights described, View view, Job job) {
        SparseMatrix x = NodeInputs.areFeatures(described) ? NodeInputs.of(described, view, job.progress()) : null;
        FeatureSimilarity similarity = x == null ? null : new FeatureSimilarity(x);
        Subgraphs subgraphs = new Subgraphs(
                view.graph(),
                settings().get(Setting.HOPS),
                settings().get(Setting.MAX_NODES),
                settings().seed());
        return new Network(
                new Dgcnn(parameters, x),
                new PairCache<>(pairs -> Job.SERIAL.map(
                        pairs.size(),
                        i -> LabelledSubgraph.of(subgraphs.around(pairs.source(i), pairs.target(i)), similarity))));
    }

    private record Network(Dgcnn dgcnn, PairCache<LabelledSubgraph> subgraphs) implements PairNetwork {
        /** No link is hidden from a pass, so its graph is always that of the view. */
        @Override
        public Decoder encode(Tape encoding, Graph graph) {
            return (tape, pairs) -> dgcnn.logits(tape, SubgraphBatch.of(subgraphs.get(pairs, tape.job())));
        }

        @Override
        public Network expecting(Pairs pairs, Job job) {
            return new Network(dgcnn, subgraphs.keeping(pairs, PairCache.usualBudget(), job));
        }
    }
}
