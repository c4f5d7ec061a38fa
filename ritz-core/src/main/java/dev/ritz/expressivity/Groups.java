package dev.ritz.expressivity;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Some graphs, known by their indices, in groups whose members a test cannot tell apart. */
public final class Groups {
    private final int[] labels;

    /** Graphs with one label are one group. */
    Groups(int[] labels) {
        this.labels = labels;
    }

    /** Graphs 0 and 1, 2 and 3 and so on, each pair compared on its own. */
    static Groups ofPairs(List<Boolean> apart) {
        int[] labels = new int[2 * apart.size()];
        Arrays.setAll(labels, graph -> apart.get(graph / 2) ? graph : graph / 2 * 2);
        return new Groups(labels);
    }

    /** These groups, cut so that only graphs 0 and 1, 2 and 3 and so on can share one. */
    public Groups inPairs() {
        return ofPairs(IntStream.range(0, labels.length / 2)
                .mapToObj(pair -> apart(2 * pair, 2 * pair + 1))
                .toList());
    }

    boolean apart(int first, int second) {
        return labels[first] != labels[second];
    }

    /** The groups of two or more, in the order of their graphs. */
    public List<List<Integer>> alike() {
        return IntStream.range(0, labels.length)
                .boxed()
                .collect(Collectors.groupingBy(graph -> labels[graph], LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.size() > 1)
                .toList();
    }

    /** The number of pairs that are not told apart. */
    public long pairsAlike() {
        return alike().stream().mapToLong(group -> pairsOf(group.size())).sum();
    }

    /** The number of graphs that are told from every other. */
    public int graphsAlone() {
        return labels.length - alike().stream().mapToInt(List::size).sum();
    }

    /** The number of pairs among this many graphs. */
    public static long pairsOf(int graphs) {
        return (long) graphs * (graphs - 1) / 2;
    }
}
