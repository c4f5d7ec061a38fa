package dev.ritz.cli;

import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.io.output.Rows;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.spectral.RitzPairs;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.suggest.Directory;
import dev.ritz.support.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The result of {@code spectrum --pair}. Every list over nodes is in the order of {@code nodes}; nothing is padded. */
record PairSpectrum(
        List<String> nodes,
        List<Integer> hops,
        List<Integer> labels,
        List<Double> ritzValues,
        List<List<Double>> ritzVectors,
        List<List<Double>> constraintColumns) {
    private static final int DECIMALS = 6;

    /** Shorter names first, which puts numbers in their order. */
    private static final Comparator<String> BY_NAME =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    static PairSpectrum of(Network network, String first, String second, Llwlc model) {
        Directory directory = new Directory(network);
        int source = directory.require(Side.SOURCE, first);
        int target = directory.require(directory.opposite(Side.SOURCE), second);
        if (source == target) {
            throw new BadInputException("--pair needs two different nodes, not '" + first + "' twice.");
        }
        Llwlc.Basis basis = model.basis(network.graph(), source, target);
        Subgraph subgraph = basis.subgraph();
        RitzPairs ritz = basis.ritzPairs();
        IntFunction<String> name = place -> network.names().name(subgraph.node(place));
        List<Integer> places = new ArrayList<>(subgraph.node(0) == source ? List.of(0, 1) : List.of(1, 0));
        IntStream.range(2, subgraph.size())
                .boxed()
                .sorted(Comparator.comparing(name::apply, BY_NAME))
                .forEachOrdered(places::add);
        return new PairSpectrum(
                places.stream().map(name::apply).toList(),
                places.stream().map(subgraph::hop).toList(),
                places.stream().map(subgraph::label).toList(),
                Arrays.stream(ritz.values(), 0, ritz.count()).boxed().toList(),
                inOrder(places, ritz.count(), i -> ritz.vectors()[i]),
                inOrder(places, basis.constraints().count(), basis.constraints()::column));
    }

    private static List<List<Double>> inOrder(List<Integer> places, int count, IntFunction<double[]> vectors) {
        return IntStream.range(0, count)
                .mapToObj(vectors)
                .map(vector -> places.stream().map(place -> vector[place]).toList())
                .toList();
    }

    /** A row for each node, and a column for each Ritz vector with its value in the heading. */
    Rows rows() {
        List<String> columns = new ArrayList<>(List.of("node", "hop", "label"));
        for (int i = 0; i < ritzValues.size(); i++) {
            columns.add("v" + (i + 1) + " (" + Rows.rounded(ritzValues.get(i), DECIMALS) + ")");
        }
        return new Rows(
                columns, IntStream.range(0, nodes.size()).mapToObj(this::row).toList());
    }

    private List<@Nullable Object> row(int index) {
        List<@Nullable Object> cells = new ArrayList<>(Rows.row(nodes.get(index), hops.get(index), labels.get(index)));
        ritzVectors.forEach(vector -> cells.add(Rows.rounded(vector.get(index), DECIMALS)));
        return cells;
    }
}
