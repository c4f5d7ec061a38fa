package dev.ritz.model.llwlc;

import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.ColumnScales;
import dev.ritz.model.Examples;
import dev.ritz.model.PairCache;
import dev.ritz.model.Schedule;
import dev.ritz.model.Scorer;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.model.TrainingLoop;
import dev.ritz.model.TrainingPairs;
import dev.ritz.model.Validation;
import dev.ritz.nn.Losses;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.LabelledPairs;
import dev.ritz.sampling.View;
import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.RitzPairs;
import dev.ritz.spectral.SymmetricOperator;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.subgraph.Laplacian;
import dev.ritz.subgraph.Start;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Learnable Lanczos with linear constraints (Azizi, Kriege, Harvey and Bischof, 2026). A pair is scored from its
 * enclosing subgraph, by learned filters in a few Ritz vectors of the Laplacian that satisfy Cᵀx = 0.
 *
 * <pre>{@code
 * Trainer model = Llwlc.defaults().with(Llwlc.CONSTRAINTS, ConstraintRule.vertexDeleted(10)).with(Llwlc.BLOCKS, 2);
 * }</pre>
 */
public final class Llwlc implements Trainer {
    public static final Setting<ConstraintRule> CONSTRAINTS = new Setting<>(
            "constraints",
            "The constraints on a basis: neumann, neumann-pointwise, neumann-layers, vertex-deleted:K or none.",
            "KIND",
            "neumann, neumann-pointwise, neumann-layers, vertex-deleted:K or none",
            ConstraintRule::parse,
            rule -> true);

    public static final Setting<Start> START =
            Setting.oneOf("start", "The start vector of Lanczos.", List.of(Start.ANCHORED, Start.RANDOM));
    public static final Setting<Laplacian> LAPLACIAN =
            Setting.oneOf("laplacian", "The matrix whose basis is taken.", List.of(Laplacian.values()));
    public static final Setting<Pooling> POOLING =
            Setting.oneOf("pooling", "How a subgraph's nodes are pooled.", List.of(Pooling.values()));
    public static final Setting<Integer> BLOCKS = Setting.whole("blocks", "Spectral blocks.", 1, 16);
    public static final Setting<Integer> EIGENPAIRS =
            Setting.whole("eigenpairs", "Most Ritz pairs in a basis.", 1, 256);

    /** What the settings say of a part that a program supplied. No setting reads it, so it passes for no other. */
    private static final String SUPPLIED = "supplied-by-a-program";

    /** Examples in one pass through the network: a batch of the usual size is work for two threads. */
    private static final int SHARD = 16;

    /** Epochs without a gain on validation pairs after which training stops. */
    private static final int PATIENCE = 5;

    private final String name;
    private final String summary;
    private final Settings settings;
    private final @Nullable ConstraintRule ownConstraints;
    private final @Nullable Function<Subgraph, SymmetricOperator> ownLaplacian;

    private Llwlc(
            String name,
            String summary,
            Settings settings,
            @Nullable ConstraintRule ownConstraints,
            @Nullable Function<Subgraph, SymmetricOperator> ownLaplacian) {
        this.name = name;
        this.summary = summary;
        this.settings = settings;
        this.ownConstraints = ownConstraints;
        this.ownLaplacian = ownLaplacian;
    }

    /** With the Neumann constraints, and with the start and the pooling anchored at the pair. */
    public static Llwlc defaults() {
        Settings settings = Settings.SEEDED
                .withDefault(Setting.EPOCHS, 20)
                .withDefault(Setting.LEARNING_RATE, 1e-3)
                .withDefault(Setting.BATCH_SIZE, 32)
                .withDefault(Setting.TRAIN_SHARE, 1.0)
                .withDefault(Setting.HOPS, 2)
                .withDefault(Setting.MAX_NODES, 2048)
                .withDefault(Setting.USE_FEATURES, false)
                .withDefault(CONSTRAINTS, ConstraintRule.neumann())
                .withDefault(START, Start.ANCHORED)
                .withDefault(LAPLACIAN, Laplacian.COMBINATORIAL)
                .withDefault(POOLING, Pooling.ENDS_FIRST)
                .withDefault(BLOCKS, 1)
                .withDefault(EIGENPAIRS, 10);
        return new Llwlc(
                "llwlc",
                "Learned filters in a constrained Lanczos basis of each pair's subgraph",
                settings,
                null,
                null);
    }

    /** Without constraints, from a random start and with plain sort pooling: the paper's LanczosNet (Liao et al., 2019). */
    public static Llwlc lanczosNet() {
        Settings settings = defaults()
                .settings
                .withDefault(CONSTRAINTS, ConstraintRule.none())
                .withDefault(START, Start.RANDOM)
                .withDefault(POOLING, Pooling.SORT);
        return new Llwlc("lanczosnet", "LLwLC without constraints, from a random start", settings, null, null);
    }

    /** With a program's own constraints. A model file cannot hold code, so such a model cannot be saved. */
    public Llwlc withOwnConstraints(ConstraintRule rule) {
        return new Llwlc(name, summary, markSupplied(CONSTRAINTS), rule, ownLaplacian);
    }

    /** With a program's own symmetric matrix over the places of each subgraph. Such a model cannot be saved either. */
    public Llwlc withOwnLaplacian(Function<Subgraph, SymmetricOperator> laplacian) {
        return new Llwlc(name, summary, markSupplied(LAPLACIAN), ownConstraints, laplacian);
    }

    private Settings markSupplied(Setting<?> setting) {
        return settings.withDefault(
                new Setting<>(
                        setting.name(),
                        setting.description(),
                        setting.placeholder(),
                        "left to the program that supplied it",
                        text -> text,
                        SUPPLIED::equals),
                SUPPLIED);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String summary() {
        return summary;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Llwlc with(Settings changed) {
        return new Llwlc(
                name,
                summary,
                changed,
                isSupplied(changed, CONSTRAINTS) ? ownConstraints : null,
                isSupplied(changed, LAPLACIAN) ? ownLaplacian : null);
    }

    private static boolean isSupplied(Settings settings, Setting<?> setting) {
        return SUPPLIED.equals(settings.asText().get(setting.name()));
    }

    @Override
    public <T> Llwlc with(Setting<T> setting, T value) {
        return with(settings.choose(setting.name(), value.toString()));
    }

    @Override
    public boolean usesFeatures() {
        return settings.get(Setting.USE_FEATURES);
    }

    @Override
    public Optional<Message> objection(View view) {
        if (view.graph().directed()) {
            return Optional.of(
                    Message.of("%s cannot tell a link from its reverse; drop {directed}, or use llwlc-plus.", name));
        }
        if (usesFeatures() && view.features() == null) {
            return Optional.of(Message.of("{use-features} needs features of the nodes; give them with {nodes}."));
        }
        return Optional.empty();
    }

    @Override
    public Weights train(TrainingData given, Job job) {
        return train(given.forEarlyStopping(settings), PairCache.usualBudget(), job);
    }

    Weights train(TrainingData data, long cacheBytes, Job job) {
        SparseMatrix features = data.view().features();
        Weights scales = features != null && usesFeatures() ? ColumnScales.fit(features) : Weights.NONE;
        Encoder encoder = encoder(scaled(data.view(), scales));
        Parameters parameters = Parameters.fresh(settings.seed());
        LlwlcNetwork network = network(parameters, encoder);
        LabelledPairs pairs = new TrainingPairs(data.view().graph(), settings).draw(0);

        Pairs reused = data.validationPairs().concat(encoder.random() ? Pairs.NONE : pairs.all());
        PairCache<Example> kept = encoder.examples(Encoder.SCORING_DRAW).keeping(reused, cacheBytes, job);

        Schedule schedule = Schedule.of(settings).inShardsOf(SHARD).validating(1, PATIENCE);
        return new TrainingLoop(parameters, schedule, job)
                .run(
                        epoch -> epoch(network, pairs, encoder.random() ? encoder.examples(epoch) : kept),
                        Validation.quality(data, () -> scorer(network, kept), job))
                .with(scales.matrices());
    }

    private static Examples epoch(LlwlcNetwork network, LabelledPairs pairs, PairCache<Example> examples) {
        return new Examples(
                pairs.size(),
                (tape, batch) -> Losses.crossEntropy(
                        network.logits(tape, examples.get(pairs.select(batch), tape.job())), pairs.truths(batch)));
    }

    private static View scaled(View view, Weights weights) {
        SparseMatrix features = view.features();
        return features == null ? view : new View(view.graph(), NodeFeatures.of(ColumnScales.apply(weights, features)));
    }

    @Override
    public Scorer scorer(Weights weights, View view, Job job) {
        Encoder encoder = encoder(scaled(view, weights));
        return scorer(network(Parameters.stored(weights), encoder), encoder.examples(Encoder.SCORING_DRAW));
    }

    private static Scorer scorer(LlwlcNetwork network, PairCache<Example> cache) {
        return pairs -> {
            double[] scores = new double[pairs.size()];
            Job.SERIAL.forRanges(scores.length, SHARD, (from, to) -> {
                List<Example> examples = cache.get(pairs.slice(from, to), Job.SERIAL);
                float[] logits =
                        network.logits(Tape.forScoring(Job.SERIAL), examples).values();
                for (int i = from; i < to; i++) {
                    scores[i] = logits[i - from];
                }
            });
            return scores;
        };
    }

    /** What the model computes for a pair before anything is learned. */
    public record Basis(Subgraph subgraph, Constraints constraints, RitzPairs ritzPairs) {}

    /** The basis in which a pair of two different nodes is scored. Features have no part in it. */
    public Basis basis(Graph graph, int source, int target) {
        return with(Setting.USE_FEATURES, false)
                .encoder(View.of(graph))
                .basis(Pairs.pack(source, target), Encoder.SCORING_DRAW);
    }

    Encoder encoder(View view) {
        objection(view).ifPresent(reason -> {
            throw new BadInputException(reason);
        });
        return new Encoder(
                view,
                settings,
                ownConstraints == null ? settings.get(CONSTRAINTS) : ownConstraints,
                ownLaplacian == null ? settings.get(LAPLACIAN)::of : ownLaplacian);
    }

    LlwlcNetwork network(Parameters parameters, Encoder encoder) {
        return new LlwlcNetwork(
                parameters,
                encoder.signalCount(),
                settings.get(EIGENPAIRS),
                settings.get(BLOCKS),
                settings.get(POOLING));
    }
}
