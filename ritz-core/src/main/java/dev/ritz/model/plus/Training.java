package dev.ritz.model.plus;

import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Shapes.selectColumns;

import dev.ritz.evidence.Column;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Examples;
import dev.ritz.model.Lesson;
import dev.ritz.model.Schedule;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingLoop;
import dev.ritz.nn.Losses;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Shapes;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Holdout;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import dev.ritz.support.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Trains LLwLC+ for one task: gathers the rounds' examples, fits the screen to them, and then the block's correction. */
final class Training {
    private static final int BLOCK_EXAMPLES = 24_000;
    private static final int BLOCK_EPOCHS = 3;
    private static final int SHARD_SIZE = 128;
    /** Small sets get smaller batches, so that an epoch has about this many steps. */
    private static final int FEWEST_STEPS = 100;

    private static final double WEIGHT_DECAY = 0.1;
    /** Up to this many nodes a round's evidence is small, and several rounds are gathered at once. */
    private static final int SMALL_GRAPH = 5_000;

    private final Settings settings;
    private final Observer observer;
    private final Job job;

    Training(Settings settings, Observer observer, Job job) {
        this.settings = settings;
        this.observer = observer;
        this.job = job;
    }

    Weights on(Lesson lesson) {
        double share = settings.get(Setting.TRAIN_SHARE);
        long seed = Hashing.of(settings.seed(), "rounds");
        Drill drill = lesson.task() == Task.SCORE
                ? new PairDrill(lesson.view(), share, seed)
                : new CandidateDrill(lesson.view(), share, seed);
        List<Harvest> harvests = gather(drill);
        List<Column> columns = harvests.get(0).columns();
        List<Example> pairs =
                harvests.stream().flatMap(harvest -> harvest.pairs().stream()).toList();
        Weights weights =
                fitScreen(Referee.PAIRS, columns, Referee.used(observer.inputs()), pairs, settings.get(Setting.EPOCHS));
        if (observer.inputs().block) {
            Screen screen = Referee.load(weights, Referee.PAIRS, columns, Referee.used(observer.inputs()));
            weights = weights.with(
                    fitBlock(blockExamples(drill, harvests, screen)).matrices());
        }
        List<Example> sources =
                harvests.stream().flatMap(harvest -> harvest.sources().stream()).toList();
        return lesson.task() == Task.SCORE
                ? weights
                : weights.with(fitScreen(Referee.SOURCES, Referee.traits(columns), column -> true, sources, 3)
                        .matrices());
    }

    private List<Harvest> gather(Drill drill) {
        Rounds rounds = drill.rounds();
        Job across = rounds.view().graph().nodeCount() <= SMALL_GRAPH ? job : Job.SERIAL;
        try (Progress.Stage stage = job.progress().begin("Gathering examples", rounds.count())) {
            return across.map(rounds.count(), index -> {
                Holdout round = rounds.get(index);
                long seed = Hashing.of(rounds.seed(), index);
                Harvest harvest =
                        drill.harvest(round, observer.evidence(round.visible().graph(), job), seed, job);
                stage.advance(1);
                return harvest;
            });
        }
    }

    private Weights fitScreen(
            String name, List<Column> columns, Predicate<Column> used, List<Example> examples, int epochs) {
        Scaling scaling = Scaling.fit(examples, columns.size());
        Parameters parameters = Parameters.fresh(settings.seed());
        Screen screen = new Screen(parameters, name, columns, used, scaling);
        Example[] encoded = new Example[examples.size()];
        job.forRanges(encoded.length, 1024, (from, to) -> {
            Matrix rows = screen.encode(stack(examples.subList(from, to)));
            IntStream.range(from, to).forEach(i -> encoded[i] = examples.get(i).withRow(Example.rowOf(rows, i - from)));
        });
        return fit(
                        parameters,
                        List.of(encoded),
                        epochs,
                        (tape, rows) -> screen.apply(tape, rows).logits())
                .with(name + ".scaling", scaling.table());
    }

    /** Rows of a pair's spectra, then the screen's summary of it, then the screen's logit. */
    private List<Example> blockExamples(Drill drill, List<Harvest> harvests, Screen screen) {
        List<Example> all = new ArrayList<>();
        for (Harvest harvest : harvests) {
            float[] screened = new float[harvest.pairs().size()];
            job.forRanges(
                    screened.length,
                    1024,
                    (from, to) -> System.arraycopy(
                            screen.apply(
                                            Tape.forScoring(Job.SERIAL),
                                            screen.encode(stack(harvest.pairs().subList(from, to))))
                                    .logits()
                                    .values(),
                            0,
                            screened,
                            from,
                            to - from));
            int[] asked = drill.forBlock(harvest, screened);
            List<Example> chosen = Arrays.stream(
                            Orders.shuffled(asked.length, Hashing.random(settings.seed(), "block")))
                    .limit(BLOCK_EXAMPLES / harvests.size())
                    .mapToObj(i -> harvest.pairs().get(asked[i]))
                    .toList();
            PairSpectra spectra = observer.spectra(harvest.visible());
            Example[] described = new Example[chosen.size()];
            job.forRanges(described.length, 256, (from, to) -> {
                List<Example> some = chosen.subList(from, to);
                Tape tape = Tape.forScoring(Job.SERIAL);
                Screen.Result result = screen.apply(tape, screen.encode(stack(some)));
                Pairs pairs = Pairs.wrap(some.stream()
                        .mapToLong(example -> Pairs.pack(example.source(), example.target()))
                        .toArray());
                Matrix rows = Shapes.sideBySide(
                                tape.constant(spectra.describe(pairs)), result.summary(), result.logits())
                        .value();
                IntStream.range(from, to)
                        .forEach(i -> described[i] = chosen.get(i).withRow(Example.rowOf(rows, i - from)));
            });
            all.addAll(List.of(described));
        }
        return all;
    }

    private Weights fitBlock(List<Example> examples) {
        Parameters parameters = Parameters.fresh(settings.seed());
        SpectralBlock block = new SpectralBlock(parameters);
        int summaryEnd = PairSpectra.WIDTH + Screen.SUMMARY;
        return fit(parameters, examples, Math.min(BLOCK_EPOCHS, settings.get(Setting.EPOCHS)), (tape, rows) -> {
            Tensor x = tape.constant(rows);
            Tensor correction = block.correction(
                    selectColumns(x, 0, PairSpectra.WIDTH), selectColumns(x, PairSpectra.WIDTH, summaryEnd));
            return plus(correction, selectColumns(x, summaryEnd, summaryEnd + 1));
        });
    }

    private Weights fit(
            Parameters parameters, List<Example> examples, int epochs, BiFunction<Tape, Matrix, Tensor> logits) {
        int usual = settings.get(Setting.BATCH_SIZE);
        int batchSize =
                settings.chosenOr(Setting.BATCH_SIZE, Math.max(16, Math.min(usual, examples.size() / FEWEST_STEPS)));
        Schedule schedule = Schedule.of(settings.seed(), epochs, batchSize, settings.get(Setting.LEARNING_RATE))
                .inShardsOf(SHARD_SIZE)
                .withAnnealing()
                .withWeightDecay(WEIGHT_DECAY);
        Examples all = new Examples(examples.size(), (tape, indices) -> {
            List<Example> batch = Arrays.stream(indices).mapToObj(examples::get).toList();
            Matrix offsets = Matrix.of(
                    batch.size(), 1, (i, j) -> -StrictMath.log(batch.get(i).keptWith()));
            return Losses.crossEntropy(
                    plus(logits.apply(tape, stack(batch)), tape.constant(offsets)),
                    Matrix.of(batch.size(), 1, (i, j) -> batch.get(i).link() ? 1 : 0)
                            .values(),
                    Matrix.of(batch.size(), 1, (i, j) -> batch.get(i).weight()).values());
        });
        return new TrainingLoop(parameters, schedule, job).run(epoch -> all, null);
    }

    private static Matrix stack(List<Example> examples) {
        int width = examples.get(0).row().length;
        Matrix rows = new Matrix(examples.size(), width);
        for (int i = 0; i < examples.size(); i++) {
            System.arraycopy(examples.get(i).row(), 0, rows.values(), i * width, width);
        }
        return rows;
    }
}
