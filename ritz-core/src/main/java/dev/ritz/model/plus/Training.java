package dev.ritz.model.plus;

import dev.ritz.evidence.Column;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.Weights;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Trains LLwLC+ for one task: fits the screen to the rounds' examples, and then the block's correction. */
final class Training {
    private static final int BLOCK_EXAMPLES = 24_000;
    /** For the block and the screen of sources, which have little to learn. */
    private static final int SHORT_EPOCHS = 3;

    private final Settings settings;
    private final Observer observer;
    private final Drill drill;
    private final Job job;
    private final Fitter fitter;

    Training(Fieldwork work, Job job) {
        observer = work.observer();
        drill = work.drill();
        settings = observer.settings();
        this.job = job;
        fitter = new Fitter(settings, job);
    }

    Weights on(List<Harvest> rounds) {
        Harvest all = Harvest.join(rounds);
        List<Column> columns = all.columns();
        int epochs = settings.get(Setting.EPOCHS);
        Screen.Layout layout = Screen.Layout.forPairs(columns, observer.inputs());
        Weights weights = fitScreen(layout, all.pairs(), epochs);
        if (observer.inputs().block) {
            Screen screen = Screen.load(layout, weights);
            List<Example> examples = IntStream.range(0, rounds.size())
                    .mapToObj(round -> blockExamples(round, rounds.get(round), screen))
                    .flatMap(List::stream)
                    .toList();
            weights = weights.with(
                    fitBlock(examples, Math.min(SHORT_EPOCHS, epochs)).matrices());
        }
        if (observer.plan().ranking()) {
            weights = weights.with(fitScreen(Screen.Layout.forSources(columns), all.sources(), SHORT_EPOCHS)
                    .matrices());
        }
        return weights;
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
    private List<Example> blockExamples(int round, Harvest harvest, Screen screen) {
        List<Example> asked = drill.forBlock(harvest.pairs(), screen, job);
        List<Example> chosen = Arrays.stream(Orders.shuffled(asked.size(), Hashing.random(settings.seed(), "block")))
                .limit(BLOCK_EXAMPLES / drill.rounds().count())
                .mapToObj(asked::get)
                .toList();
        PairSpectra spectra =
                observer.spectra(drill.rounds().get(round).visible().graph());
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
