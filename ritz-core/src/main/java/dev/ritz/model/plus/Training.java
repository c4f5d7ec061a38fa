package dev.ritz.model.plus;

import dev.ritz.evidence.Column;
import dev.ritz.model.Lesson;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Holdout;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import dev.ritz.support.Progress;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Trains LLwLC+ for one task: gathers the rounds' examples, fits the screen to them, and then the block's correction. */
final class Training {
    private static final int BLOCK_EXAMPLES = 24_000;
    /** For the block and the screen of sources, which have little to learn. */
    private static final int SHORT_EPOCHS = 3;
    /** Up to this many nodes a round's evidence is small, and several rounds are gathered at once. */
    private static final int SMALL_GRAPH = 5_000;

    private final Settings settings;
    private final Observer observer;
    private final Job job;
    private final Fitter fitter;

    Training(Observer observer, Job job) {
        this.settings = observer.settings();
        this.observer = observer;
        this.job = job;
        fitter = new Fitter(settings, job);
    }

    Weights on(Lesson lesson) {
        double share = settings.get(Setting.TRAIN_SHARE);
        long seed = Hashing.of(settings.seed(), "rounds");
        Drill drill = lesson.task() == Task.SCORE
                ? new PairDrill(lesson.view(), share, seed)
                : new CandidateDrill(lesson.view(), share, seed);
        List<Harvest> harvests = gather(drill);
        List<Column> columns = harvests.get(0).columns();
        int epochs = settings.get(Setting.EPOCHS);
        Screen.Layout layout = Screen.Layout.forPairs(columns, observer.inputs());
        Weights weights = fitScreen(layout, all(harvests, Harvest::pairs), epochs);
        if (observer.inputs().block) {
            Screen screen = Screen.load(layout, weights);
            List<Example> examples = all(harvests, harvest -> blockExamples(drill, harvest, screen));
            weights = weights.with(
                    fitBlock(examples, Math.min(SHORT_EPOCHS, epochs)).matrices());
        }
        if (lesson.task() == Task.SUGGEST) {
            weights = weights.with(
                    fitScreen(Screen.Layout.forSources(columns), all(harvests, Harvest::sources), SHORT_EPOCHS)
                            .matrices());
        }
        return weights;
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

    private static List<Example> all(List<Harvest> harvests, Function<Harvest, List<Example>> part) {
        return harvests.stream()
                .flatMap(harvest -> part.apply(harvest).stream())
                .toList();
    }

    private Weights fitScreen(Screen.Layout layout, List<Example> examples, int epochs) {
        Scaling scaling = Scaling.fit(examples, layout.width());
        Parameters parameters = Parameters.fresh(settings.seed());
        Screen screen = new Screen(layout, parameters, scaling);
        List<Example> encoded = Example.described(examples, batch -> screen.encode(Example.rowsOf(batch)), job);
        return fitter.fit(
                        parameters, encoded, epochs, rows -> screen.apply(rows).logits())
                .with(layout.scalingName(), scaling.table());
    }

    /** A round's share of the block's examples, each with a row as {@link SpectralBlock#logits} takes it. */
    private List<Example> blockExamples(Drill drill, Harvest harvest, Screen screen) {
        List<Example> asked = drill.forBlock(harvest.pairs(), screen, job);
        List<Example> chosen = Arrays.stream(Orders.shuffled(asked.size(), Hashing.random(settings.seed(), "block")))
                .limit(BLOCK_EXAMPLES / drill.rounds().count())
                .mapToObj(asked::get)
                .toList();
        PairSpectra spectra = observer.spectra(harvest.visible());
        return Example.described(
                chosen,
                batch -> SpectralBlock.input(
                                spectra.describe(Example.pairsOf(batch)), screen.score(Example.rowsOf(batch)))
                        .value(),
                job);
    }

    private Weights fitBlock(List<Example> examples, int epochs) {
        Parameters parameters = Parameters.fresh(settings.seed());
        return fitter.fit(parameters, examples, epochs, new SpectralBlock(parameters)::logits);
    }
}
