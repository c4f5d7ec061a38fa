package dev.ritz.model.gnn;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Examples;
import dev.ritz.model.NodeInputs;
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
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.LabelledPairs;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.Optional;
import java.util.stream.IntStream;

/** How every {@link PairNetwork} is trained and asked: by cross-entropy on links and as many fresh non-links. */
abstract class GnnTrainer implements Trainer {
    /** A pass takes at most this part of the examples, so that most links stay in view when its own are hidden. */
    private static final int FEWEST_PASSES = 4;
    /** Every pass reads the whole graph, so an epoch's time is linear in its size only if their number is bounded. */
    private static final int MOST_PASSES = 32;

    /** A pair can bring thousands of nodes with it, so a batch is scored in parts. */
    private static final int SCORED_AT_ONCE = 32;

    private static final int VALIDATIONS = 20;
    private static final int PATIENCE = 8;

    private final Settings settings;

    GnnTrainer(Settings settings) {
        this.settings = settings;
    }

    /** The settings that all these models take. */
    static Settings defaults(int epochs, int batchSize, double rate) {
        return Settings.SEEDED
                .withDefault(Setting.EPOCHS, epochs)
                .withDefault(Setting.BATCH_SIZE, batchSize)
                .withDefault(Setting.LEARNING_RATE, rate)
                .withDefault(Setting.TRAIN_SHARE, 1.0);
    }

    /** The network for the nodes of a view, in the shape that {@link #describe} gave it. */
    abstract PairNetwork network(Parameters parameters, Weights described, View view, Job job);

    /** What is fixed by the view that is trained on, and kept beside the learned weights. */
    Weights describe(View view) {
        return NodeInputs.describe(view);
    }

    /** Whether the links that a pass is asked about must be taken out of the graph that it encodes. */
    boolean hidesAskedLinks() {
        return true;
    }

    TrainingPairs examples(Graph graph) {
        return new TrainingPairs(graph, settings);
    }

    /** The schedule for a network that reads the whole graph in each pass, with this many examples in an epoch. */
    Schedule schedule(int examples) {
        int largestPass = examples / FEWEST_PASSES + 1;
        int adapted = Math.min(largestPass, Math.max(settings.get(Setting.BATCH_SIZE), examples / MOST_PASSES));
        return Schedule.of(
                        settings.seed(),
                        settings.get(Setting.EPOCHS),
                        settings.chosenOr(Setting.BATCH_SIZE, adapted),
                        settings.get(Setting.LEARNING_RATE))
                .inShardsOf(hidesAskedLinks() ? largestPass : Integer.MAX_VALUE)
                .withAnnealing()
                .validating(Math.max(1, settings.get(Setting.EPOCHS) / VALIDATIONS), PATIENCE);
    }

    @Override
    public final Settings settings() {
        return settings;
    }

    /** The limits of a network that ignores direction, and reads the whole graph in each pass. */
    @Override
    public Optional<Message> objection(View view) {
        Limits limits = new Limits(name(), view.graph());
        return limits.direction().or(limits::wholeGraphSize);
    }

    @Override
    public final Weights train(TrainingData given, Job job) {
        TrainingData data = given.forEarlyStopping(settings);
        View view = data.view();
        Weights described = describe(view);
        Parameters parameters = Parameters.fresh(settings.seed());
        TrainingPairs examples = examples(view.graph());
        LabelledPairs first = examples.draw(0);
        PairNetwork network = network(parameters, described, view, job)
                .expecting(data.validationPairs().concat(first.links()), job);
        return new TrainingLoop(parameters, schedule(first.size()), job)
                .run(
                        epoch -> epoch(network, view, examples.draw(epoch)),
                        Validation.quality(data, () -> scorer(network, view.graph(), job), job))
                .with(described.matrices());
    }

    private Examples epoch(PairNetwork network, View view, LabelledPairs drawn) {
        return new Examples(drawn.size(), (tape, batch) -> {
            Pairs pairs = drawn.select(batch);
            Graph visible = (hidesAskedLinks() ? view.without(pairs) : view).graph();
            Tensor logits = network.encode(tape, visible).logits(tape, pairs);
            float[] truths = drawn.truths(batch);
            return Losses.crossEntropy(
                    logits,
                    Matrix.of(truths.length, logits.columns(), (pair, head) -> truths[pair])
                            .values());
        });
    }

    @Override
    public final Scorer scorer(Weights weights, View view, Job job) {
        return scorer(network(Parameters.stored(weights), weights, view, job), view.graph(), job);
    }

    private static Scorer scorer(PairNetwork network, Graph graph, Job job) {
        PairNetwork.Decoder decoder = network.encode(Tape.forScoring(job.silent()), graph);
        return pairs -> {
            double[] scores = new double[pairs.size()];
            Job.SERIAL.forRanges(pairs.size(), SCORED_AT_ONCE, (from, to) -> {
                Tensor logits = decoder.logits(Tape.forScoring(Job.SERIAL), pairs.slice(from, to));
                System.arraycopy(scores(logits), 0, scores, from, to - from);
            });
            return scores;
        };
    }

    static double[] scores(Tensor logits) {
        return IntStream.range(0, logits.rows())
                .mapToDouble(pair -> logits.value().get(pair, 0))
                .toArray();
    }
}
