package dev.ritz.suggest;

import dev.ritz.graph.Side;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import java.util.Map;
import java.util.Objects;

/** All that training leaves behind. It covers the tasks and sides that it was trained for. */
public record Fit(Trainer trainer, Map<Task, Weights> weights, Map<Side, Trust> trust) {
    public Fit {
        weights = Map.copyOf(weights);
        trust = Map.copyOf(trust);
    }

    public Weights weights(Task task) {
        return Objects.requireNonNull(weights.get(task), () -> "Not trained to " + task);
    }

    /** One line that says how far to trust the answer to a question. */
    public String account(Question question) {
        HeldOut heldOut = trust(question.side()).heldOut();
        return question.overall()
                ? heldOut.overallSentence(trainer.name(), question.top())
                : heldOut.sentence(trainer.name());
    }

    public Trust trust(Side side) {
        return Objects.requireNonNull(trust.get(side), () -> "Not calibrated for the side " + side);
    }
}
