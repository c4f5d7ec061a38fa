package dev.ritz.suggest;

import dev.ritz.graph.Side;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All that training leaves behind. It covers the tasks and sides that it was trained for.
 *
 * @param reliability of the suggestions for each side's nodes
 * @param newcomers the same for its {@link Newcomers}
 * @param byType the same for the links of each type
 */
public record Fit(
        Trainer trainer,
        Map<Task, Weights> weights,
        Map<Side, Reliability> reliability,
        Map<Side, Reliability> newcomers,
        Map<TypeEnd, Reliability> byType) {
    /** A type, and the end of its links that is asked about. */
    public record TypeEnd(String type, Side side) {}

    /** The tasks whose answers are lists with confidences. */
    static final List<Task> CALIBRATED = List.of(Task.NEWCOMERS, Task.SUGGEST);

    public Fit {
        weights = Map.copyOf(weights);
        reliability = Map.copyOf(reliability);
        newcomers = Map.copyOf(newcomers);
        byType = Map.copyOf(byType);
    }

    /** One that is not calibrated. */
    public Fit(Trainer trainer, Map<Task, Weights> weights) {
        this(trainer, weights, Map.of(), Map.of(), Map.of());
    }

    public Weights weights(Task task) {
        return Objects.requireNonNull(weights.get(task), () -> "Not trained to " + task);
    }

    /** With weights for a task, unless it has some. */
    Fit learning(Task task, Function<Task, Weights> learn) {
        Map<Task, Weights> more = new HashMap<>(weights);
        more.computeIfAbsent(task, learn);
        return new Fit(trainer, more, reliability, newcomers, byType);
    }

    /** With more sides calibrated for a task. */
    Fit with(Task task, Map<Side, Reliability> sides) {
        Map<Side, Reliability> more = new HashMap<>(reliability(task));
        more.putAll(sides);
        return task == Task.NEWCOMERS
                ? new Fit(trainer, weights, reliability, more, byType)
                : new Fit(trainer, weights, more, newcomers, byType);
    }

    /** A newcomer lacks all its links, whatever the graph does. */
    Fit withMissing(MissingShare stated) {
        Map<Side, Reliability> moved = new HashMap<>(reliability);
        moved.replaceAll((side, one) -> one.withMissing(stated));
        Map<TypeEnd, Reliability> ofTypes = new HashMap<>(byType);
        ofTypes.replaceAll((end, one) -> one.withMissing(stated));
        return new Fit(trainer, weights, moved, newcomers, ofTypes);
    }

    /** A newcomer's confidences are not about a span. */
    Fit within(Horizon horizon) {
        Map<Side, Reliability> moved = new HashMap<>(reliability);
        moved.replaceAll((side, one) -> one.calibration().isKnown() ? one.within(horizon) : one);
        return new Fit(trainer, weights, moved, newcomers, byType);
    }

    /** A type of which too little was held out is taken to be like all. */
    public Reliability reliability(TypeEnd end) {
        return byType.getOrDefault(end, reliability(end.side()));
    }

    Map<Side, Reliability> reliability(Task task) {
        return task == Task.NEWCOMERS ? newcomers : reliability;
    }

    public Reliability reliability(Side side) {
        return reliability(Task.SUGGEST, side);
    }

    public Reliability reliability(Task task, Side side) {
        return Objects.requireNonNull(reliability(task).get(side), () -> "Not calibrated for the side " + side);
    }

    /** For the first side that a need has, of its linked nodes and then of its newcomers, as far as it has either. */
    public List<Reliability> reliability(Need need) {
        return Stream.concat(
                        need.sides().stream().limit(1).map(this::reliability),
                        need.newcomers().stream().limit(1).map(side -> reliability(Task.NEWCOMERS, side)))
                .toList();
    }
}
