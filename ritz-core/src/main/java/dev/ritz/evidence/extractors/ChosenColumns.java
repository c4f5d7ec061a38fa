package dev.ritz.evidence.extractors;

import dev.ritz.columns.ColumnSelection;
import dev.ritz.columns.Variable;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.features.Coordinates;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes parts of a {@link ColumnSelection} as hyperparameters, and reads them back. Columns go by their places. */
final class ChosenColumns {
    private ChosenColumns() {}

    static Hyperparameters with(Hyperparameters chosen, String name, List<Variable> variables) {
        return chosen.with(name, variables.stream().mapToLong(Variable::column).toArray())
                .with(
                        name + "-ranges",
                        variables.stream().mapToLong(Variable::ranges).toArray());
    }

    static List<Variable> variables(Hyperparameters chosen, String name) {
        int[] columns = chosen.getAll(name);
        int[] ranges = chosen.getAll(name + "-ranges");
        return IntStream.range(0, columns.length)
                .mapToObj(i -> new Variable(columns[i], ranges[i]))
                .toList();
    }

    static Hyperparameters withMatches(Hyperparameters chosen, List<ColumnSelection.Match> matches) {
        return with(
                with(
                        chosen,
                        "firsts",
                        matches.stream().map(ColumnSelection.Match::first).toList()),
                "seconds",
                matches.stream().map(ColumnSelection.Match::second).toList());
    }

    static List<ColumnSelection.Match> matches(Hyperparameters chosen) {
        List<Variable> firsts = variables(chosen, "firsts");
        List<Variable> seconds = variables(chosen, "seconds");
        return IntStream.range(0, firsts.size())
                .mapToObj(i -> new ColumnSelection.Match(firsts.get(i), seconds.get(i)))
                .toList();
    }

    static Hyperparameters withPlace(Hyperparameters chosen, Optional<Coordinates.Axes> place) {
        Coordinates.Axes axes = place.orElse(Coordinates.Axes.of(List.of(), List.of()));
        return chosen.with(
                        "axes",
                        axes.columns().stream().mapToLong(column -> column).toArray())
                .with(
                        "exponents",
                        axes.exponents().stream()
                                .mapToLong(exponent -> exponent)
                                .toArray());
    }

    static Optional<Coordinates.Axes> place(Hyperparameters chosen) {
        return Optional.of(new Coordinates.Axes(
                        IntStream.of(chosen.getAll("axes")).boxed().toList(),
                        IntStream.of(chosen.getAll("exponents")).boxed().toList()))
                .filter(axes -> !axes.columns().isEmpty());
    }
}
