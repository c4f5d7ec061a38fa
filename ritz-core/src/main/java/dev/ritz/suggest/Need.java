package dev.ritz.suggest;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * The part of a model that a question uses.
 *
 * @param scores whether pairs are scored
 * @param sides the sides whose nodes get suggestions
 * @param newcomers the sides whose {@link Newcomers} do
 */
public record Need(boolean scores, List<Side> sides, List<Side> newcomers) {
    public static final Need SCORES = new Need(true, List.of(), List.of());

    /** Typed links have one set of weights, and are asked for from either end. */
    public static final Need TYPED = suggestions(List.of(Side.values()));

    public static Need suggestions(List<Side> sides) {
        return new Need(false, sides, List.of());
    }

    /** The lists of some nodes; if there are none, those of a side. */
    public static Need listsOf(int[] nodes, Side otherwise, Newcomers newcomers) {
        if (newcomers.network().triples() != null) {
            return TYPED;
        }
        Function<IntPredicate, List<Side>> sides = kind -> Arrays.stream(nodes)
                .filter(kind)
                .mapToObj(newcomers.network().graph().nodes()::side)
                .distinct()
                .sorted()
                .toList();
        return nodes.length == 0
                ? suggestions(List.of(otherwise))
                : new Need(false, sides.apply(newcomers.negate()), sides.apply(newcomers));
    }

    public static Need of(Question question, Newcomers newcomers) {
        return listsOf(question.listedNodes(newcomers).toArray(), question.side(), newcomers);
    }

    /** All that may be asked of a model. */
    public static Need all(Network network, Trainer trainer) {
        return network.triples() != null
                ? TYPED
                : new Need(true, sidesOf(network.graph()), new Newcomers(network, trainer).sides());
    }

    static List<Side> sidesOf(Graph graph) {
        return graph.twoSided() ? List.of(Side.values()) : List.of(Side.SOURCE);
    }

    public boolean isMetBy(Fit fit) {
        return (!scores || fit.weights().containsKey(Task.SCORE))
                && fit.reliability().keySet().containsAll(sides)
                && fit.newcomers().keySet().containsAll(newcomers);
    }

    /** The sides that a fit has not been calibrated for, in suggesting or for newcomers. */
    List<Side> lackingIn(Fit fit, Task task) {
        return (task == Task.NEWCOMERS ? newcomers : sides)
                .stream()
                        .filter(side -> !fit.reliability(task).containsKey(side))
                        .toList();
    }
}
