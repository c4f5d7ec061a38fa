package dev.ritz.model;

import dev.ritz.nn.Weights;
import dev.ritz.sampling.GraphSize;
import dev.ritz.sampling.Tables;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.Optional;

/**
 * A kind of model with its settings. It learns {@link Weights} from one view, and with them answers questions about
 * that view or another. Implementations are immutable.
 */
public interface Trainer {
    /** The name that {@code --model} takes. */
    String name();

    /** One line for {@code --help}. */
    String summary();

    Settings settings();

    /** The same kind of model with other settings. */
    Trainer with(Settings settings);

    default <T> Trainer with(Setting<T> setting, T value) {
        return with(settings().choose(setting.name(), value.toString()));
    }

    default Trainer withSeed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Why this model cannot handle the view (too large, or directed), as a sentence; asked before any work starts. */
    default Optional<Message> objection(View view) {
        return Optional.empty();
    }

    /** The same for a view that is to be learned from, which may also be too small. */
    default Optional<Message> objectionToTraining(View view) {
        return objection(view);
    }

    /** False for a heuristic, whose weights are {@link Weights#NONE} and whose scores are not log-odds. */
    default boolean learns() {
        return true;
    }

    /** Whether it reads the nodes' features. If not, they are neither saved with it nor shown in its explanations. */
    default boolean usesFeatures() {
        return true;
    }

    /** Whether it tells the types of links apart. It then has one set of weights, and scores with its {@link #ranker}. */
    default boolean usesTypes() {
        return false;
    }

    /** Whether it learns {@link Task#NEWCOMERS}. If not, a node without links is ranked for like any other. */
    default boolean learnsNewcomers() {
        return false;
    }

    /** Whether it learns from dislikes and known non-links, and {@link Task#SIGN}. If not, it just never suggests them. */
    default boolean usesNegatives() {
        return false;
    }

    /** Whether it suggests links that the graph has already, as likely to come again. */
    default boolean suggestsRepeats() {
        return false;
    }

    /** Whether its rankers and scorers can be moved to a changed view without preparing it. */
    default boolean followsChanges() {
        return false;
    }

    /** Whether it does better than a heuristic on a view of just a few dozen links. */
    default boolean learnsFromFewLinks(View view) {
        return false;
    }

    /** About how much heap the model takes to learn from a view; 0 if that is little. */
    default long workingBytes(GraphSize view, int threads) {
        return 0;
    }

    /** The same to answer with these weights, from the tables that the view has. */
    default long workingBytes(Weights weights, View view, int threads) {
        return workingBytes(GraphSize.of(view), threads);
    }

    /** About how large the tables of a view are, which may be in scratch files. */
    default long tableBytes(GraphSize view) {
        return 0;
    }

    /** Whether preparing a view like this takes so long that all tasks are to learn from one {@link TrainingData#round}. */
    default boolean isLarge(View view) {
        return false;
    }

    Weights train(TrainingData data, Job job);

    /** The tables of a view that read no link, and so serve every view of the same nodes in training and after. */
    default Tables nodeTables(View view, Task task, Job job) {
        return Tables.NONE;
    }

    /** The tables that learning a task would compute of the view of a round. */
    default Tables tables(Task task, View view, Job job) {
        return Tables.NONE;
    }

    /** The tables that the {@link #scorer} or {@link #ranker} would compute of a view that lacks them. */
    default Tables tables(Weights weights, View view, Job job) {
        return Tables.NONE;
    }

    /** Prepares to score pairs of a view, with weights learned for {@link Task#SCORE} or {@link Task#SIGN}. */
    Scorer scorer(Weights weights, View view, Job job);

    /** Prepares to judge the links of a view, which fall into so many folds. */
    default FoldScorer forFolds(View whole, int folds, Job job) {
        return FoldScorer.retraining(this);
    }

    /** Prepares to rank the targets of a view's nodes, with weights learned for suggesting or for newcomers. */
    default Ranker ranker(Weights weights, View view, Job job) {
        return new CandidateRanker(view.graph(), scorer(weights, view, job));
    }
}
