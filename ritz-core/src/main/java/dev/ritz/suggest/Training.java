package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Negatives;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.model.heuristic.LatestPartners;
import dev.ritz.model.heuristic.ResourceAllocation;
import dev.ritz.model.typed.TypedBaseline;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.TripleHoldout;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Lazy;
import dev.ritz.support.Message;
import java.util.List;
import java.util.Map;

/**
 * Trains a model on a user's graph. Scoring and suggesting are trained apart, so a fit for one of them answers exactly
 * as a fit for both does.
 */
public final class Training {
    /** Below this, a round of training hides fewer than five links. */
    private static final int FEWEST_LINKS_TO_LEARN_FROM = 50;

    private final Network network;
    private final Trainer trainer;
    private final Job job;

    private final Calibrator calibrator;
    private final Lazy<Weights> earlier = new Lazy<>();

    /** Refuses a graph that the model cannot handle, and takes {@code ra} for one that nothing can be learned from. */
    public Training(Network given, Trainer wanted, Job job) {
        Network network = given.settled();

        this.job = job;
        trainer = suited(View.of(network), wanted, job);
        if (network.features() != null && !trainer.usesFeatures()) {
            boolean optional = trainer.settings().understands(Setting.USE_FEATURES.name());
            job.progress()
                    .note(Message.of(
                            "%s does not use node features%s, so they are left out of the model.",
                            trainer.name(), Message.of(optional ? " without {use-features}" : "")));
        }
        if (network.triples() != null && !trainer.usesTypes()) {
            job.progress()
                    .note(trainer.name()
                            + " ignores the types of the links, and takes a pair as linked if any type joins it.");
        }
        if (network.negatives().evidence().findAny().isPresent() && !trainer.usesNegatives()) {
            job.progress()
                    .note(trainer.name()
                            + " does not learn from dislikes or known non-links; it just never suggests them.");
        }
        this.network = usedBy(trainer, network);
        calibrator = new Calibrator(this.network, trainer, job);
        View view = View.of(this.network);
        requireAccepted(trainer, view);
        if (trainer.suggestsRepeats()) {
            trainer.objectionToTraining(view).ifPresent(sentence -> {
                throw new BadInputException(sentence);
            });
        }
        Heap.requireToTrain(trainer, view, job);
    }

    /** A node table may be private, so a model that does not read it must not pass it on. */
    static Network usedBy(Trainer trainer, Network network) {
        Network described = trainer.usesFeatures() ? network : network.withFeatures(null);
        return trainer.usesTypes() ? described : described.withoutTypes();
    }

    static void requireAccepted(Trainer trainer, View view) {
        trainer.objection(view).ifPresent(sentence -> {
            throw new BadInputException(sentence);
        });
    }

    private static Trainer suited(View view, Trainer wanted, Job job) {
        Graph graph = view.graph();
        int links = view.linkCount();
        boolean typed = view.triples() != null && wanted.usesTypes();
        if (links == 0) {
            throw new BadInputException("The graph has no links, so there is nothing to learn from.");
        }
        if (!wanted.learns()
                || ((links >= FEWEST_LINKS_TO_LEARN_FROM || (!typed && wanted.learnsFromFewLinks(view)))
                        && (typed || wanted.suggestsRepeats() || !graph.isComplete()))) {
            return wanted;
        }
        String cause = links < FEWEST_LINKS_TO_LEARN_FROM
                ? (links == 1 ? "One link is" : links + " links are") + " too little to learn from"
                : "A complete graph has no non-links to learn from";
        Trainer instead = typed
                ? TypedBaseline.rules()
                : wanted.suggestsRepeats() ? LatestPartners.defaults() : ResourceAllocation.defaults();
        job.progress()
                .note(cause + ", so the heuristic " + instead.name() + " is used instead of " + wanted.name() + ".");
        return instead.withSeed(wanted.settings().seed());
    }

    /** The model that will be trained. */
    public Trainer trainer() {
        return trainer;
    }

    /** The network, without features if the model does not use them. */
    public Network network() {
        return network;
    }

    /** Answers with a fit of this training, and goes on with what training has computed of the whole network. */
    public Predictor predictor(Fit fit) {
        return calibrator.predictor(fit);
    }

    /** Learns from all but some links, and calibrates on those. */
    public Fit toSuggest(Side side) {
        return extend(new Fit(trainer, Map.of()), Need.suggestions(List.of(side)));
    }

    /** An earlier fit of this training, with what it lacks of a need. Scoring is learned from the whole graph. */
    Fit extend(Fit before, Need need) {
        boolean signs = trainer.usesNegatives()
                && network.negatives().count(Negatives.Kind.DISLIKE) > 0
                && (need.scores() || network.triples() != null);
        Fit known = signs ? before.learning(Task.SIGN, task -> trainer.train(trainingData(task), job)) : before;
        if (network.triples() != null) {
            TypeCalibrator typed = new TypeCalibrator(network, trainer, job);
            TripleHoldout holdout = typed.holdOut();
            return typed.calibrate(
                    known.learning(Task.SUGGEST, task -> trainer.train(new TrainingData(holdout.visible(), task), job)),
                    holdout);
        }
        // Scoring goes first, or the ranker that suggesting leaves behind would take up the heap meanwhile.
        Fit fit = need.scores() ? known.learning(Task.SCORE, task -> trainer.train(trainingData(task), job)) : known;
        for (Task task : Fit.CALIBRATED) {
            List<Side> sides = need.lackingIn(known, task);
            if (!sides.isEmpty() && calibrator.backtests(task)) {
                fit = fit.learning(task, same -> trainer.train(trainingData(task), job));

                fit = fit.with(task, calibrator.backtest(earlier(), fit.weights(task), sides));
            } else if (!sides.isEmpty() && calibrator.sharesRound(task)) {
                fit = fit.learning(task, same -> trainer.train(trainingData(task), job));
                fit = fit.with(task, calibrator.calibrateOnRound(fit.weights(task), sides));
            } else if (!sides.isEmpty()) {
                Holdout holdout = calibrator.holdOut(task);
                fit = fit.learning(task, same -> trainer.train(new TrainingData(holdout.visible(), task), job));
                fit = fit.with(task, calibrator.calibrate(task, fit.weights(task), holdout, true, sides));
            }
        }
        return fit;
    }

    /** The weights that a backtest tries, which have not seen its periods. */
    private Weights earlier() {
        return earlier.get(() -> trainer.train(new TrainingData(calibrator.past(), Task.SUGGEST), job));
    }

    /** What the model learns a task from, unless links are first held out from that. */
    private TrainingData trainingData(Task task) {
        if (network.triples() != null) {
            return new TrainingData(View.of(network), task);
        }
        return calibrator.sharesRound(task)
                ? calibrator.round().toLearn(task, trainer, job)
                : new TrainingData(calibrator.whole(), task);
    }
}
