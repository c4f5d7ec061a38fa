package dev.ritz.model.plus;

import dev.ritz.evidence.Aspects;
import dev.ritz.evidence.Evidence;
import dev.ritz.evidence.Sizes;
import dev.ritz.model.Lesson;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.model.Task;
import dev.ritz.sampling.Extent;
import dev.ritz.sampling.Holdout;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.util.List;

/**
 * The gathering of one lesson's examples, which is most of the cost of training. It falls into rounds, and those into
 * slices, each of which depends on the lesson and the settings alone, so other machines can do it.
 */
public final class Fieldwork {
    /** Rounds are gathered side by side, which fills the serial gaps of a survey, if that takes no more of the heap. */
    private static final double HEAP_SHARE = 0.25;

    private final Observer observer;
    private final Drill drill;

    /** Gets the harvest of every round, in order. */
    @FunctionalInterface
    public interface Gatherer {
        List<Harvest> gather(Fieldwork work, Job job);
    }

    public Fieldwork(LlwlcPlus model, Lesson lesson, Job job) {
        Settings settings = model.settings();
        observer = Observer.of(settings, Aspects.of(lesson.view()), lesson.view(), lesson.task(), job);
        double share = settings.get(Setting.TRAIN_SHARE);
        long seed = Hashing.of(settings.seed(), "rounds");
        drill = lesson.task() == Task.SCORE
                ? new PairDrill(lesson.view(), share, seed)
                : new CandidateDrill(lesson.view(), share, seed);
    }

    public int roundCount() {
        return drill.rounds().count();
    }

    /** Hides the round's links and surveys the rest. That is dear in time and memory, so share it among slices. */
    public Round open(int index, Job job) {
        return new Round(index, job);
    }

    /** A round whose evidence is ready. Safe to share among threads. */
    public final class Round {
        private final Holdout holdout;
        private final Evidence evidence;
        private final long seed;

        private Round(int index, Job job) {
            holdout = drill.rounds().get(index);
            evidence = observer.evidence(holdout.visible(), job);
            seed = Hashing.of(drill.rounds().seed(), index);
        }

        public Harvest harvest(int slice, int slices, Job job) {
            return drill.harvest(holdout, evidence, seed, new Slice(slice, slices), job);
        }
    }

    /** The {@link Gatherer} that uses this machine. */
    List<Harvest> gatherHere(Job job) {
        Extent view = Extent.of(drill.rounds().view());
        long sideBySide = Math.min(job.threads(), roundCount()) * Sizes.bytesFor(view, job.threads());
        Job across = sideBySide <= HEAP_SHARE * Runtime.getRuntime().maxMemory() ? job : Job.SERIAL;
        try (Progress.Stage stage = job.progress().begin("Gathering examples", roundCount())) {
            return across.map(roundCount(), index -> {
                Harvest harvest = open(index, job).harvest(0, 1, job);
                stage.advance(1);
                return harvest;
            });
        }
    }

    Observer observer() {
        return observer;
    }

    Drill drill() {
        return drill;
    }
}
