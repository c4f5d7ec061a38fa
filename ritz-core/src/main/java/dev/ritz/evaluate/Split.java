package dev.ritz.evaluate;

import dev.ritz.graph.Graph;
import dev.ritz.graph.NodeNames;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Task;
import dev.ritz.model.TrainingData;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.LabelledPairs;
import dev.ritz.sampling.NonLinks;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a model may see and what it is asked, in one run. It is made by {@link Protocol#split} or {@link
 * Partition#applyTo}.
 *
 * @param seed the seed of the run, which models are trained with too
 * @param training what models learn from, and see when they are asked the validation questions
 * @param atTest what they see when they are asked the test questions
 */
public record Split(
        Protocol protocol,
        long seed,
        NodeNames names,
        View training,
        @Nullable Questions validation,
        View atTest,
        Questions test) {
    private static final double TUNING_SHARE = 0.1;

    /** Whether the validation links are part of the graph at test. */
    public boolean validationVisible() {
        return !atTest.equals(training);
    }

    /** The same links for a run with another seed. */
    public Split withSeed(long other) {
        return new Split(protocol, other, names, training, validation, atTest, test);
    }

    /**
     * A split with validation links to choose settings on: this one if it has them, and otherwise one in which a tenth
     * of the training links serve as such.
     */
    public Split forTuning() {
        if (validation != null) {
            return this;
        }
        long draw = Hashing.of(seed, "tuning");
        Holdout held = training.holdOut(TUNING_SHARE, draw);
        Pairs nonLinks = test.ranked()
                ? Pairs.NONE
                : NonLinks.draw(training.graph(), held.hidden().size(), draw);
        return new Split(
                protocol, seed, names, held.visible(), Questions.shared(held.hidden(), nonLinks), atTest, test);
    }

    /** All that a model is given: nothing in it depends on the test questions but their kind. */
    TrainingData trainingData() {
        Task task = test.ranked() ? Task.SUGGEST : Task.SCORE;
        if (validation == null || validation.ranked()) {
            return new TrainingData(training, task);
        }
        Graph graph = training.graph();
        Pairs nonLinks = validation.perLink() ? oneForEachLink(validation) : validation.nonLinks();
        Pairs possible = nonLinks.filter(i -> graph.nodes().canLink(nonLinks.source(i), nonLinks.target(i)));
        return new TrainingData(
                training, new LabelledPairs(graph.canonical(validation.links()), graph.canonical(possible)), task);
    }

    /** Hundreds of non-links for each link would make a check between epochs dearer than the epoch. */
    private static Pairs oneForEachLink(Questions questions) {
        int each = questions.nonLinks().size() / questions.links().size();
        return questions
                .nonLinks()
                .select(IntStream.range(0, questions.links().size())
                        .map(link -> link * each + Math.floorMod(Hashing.mix(link), each))
                        .toArray());
    }
}
