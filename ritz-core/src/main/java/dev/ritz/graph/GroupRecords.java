package dev.ritz.graph;

import dev.ritz.kernel.SparseMatrix;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The groups that a {@link NetworkBuilder} has been given, with members under their provisional numbers. */
final class GroupRecords {
    private final List<Group> groups = new ArrayList<>();
    private final Map<String, Group> byName = new HashMap<>();

    static final class Group {
        private final IntArrayList members = new IntArrayList(2);
        private double time = Double.NaN;

        /** A group is complete, and so may be seen, only once its last member has joined. */
        void add(int member, double joined) {
            members.add(member);
            time = Double.isNaN(time) || joined > time ? joined : time;
        }
    }

    private record Sorted(int[] members, double time) {}

    boolean isEmpty() {
        return groups.isEmpty();
    }

    Group unnamed() {
        Group group = new Group();
        groups.add(group);
        return group;
    }

    Group named(String name) {
        return byName.computeIfAbsent(name, unknown -> unnamed());
    }

    Stream<Change> changes(List<String> names) {
        return groups.stream()
                .map(group -> Change.addGroup(
                                group.members.intStream().mapToObj(names::get).toList())
                        .at(group.time));
    }

    /** Drops the groups of one member. Among groups with times, those without are the oldest. */
    Groups build(int[] nodeOf) {
        double oldest = groups.stream()
                .mapToDouble(group -> group.time)
                .filter(time -> !Double.isNaN(time))
                .min()
                .orElse(Double.NaN);
        List<Sorted> sorted = groups.stream()
                .map(group -> new Sorted(
                        group.members
                                .intStream()
                                .map(number -> nodeOf[number])
                                .sorted()
                                .distinct()
                                .toArray(),
                        Double.isNaN(group.time) ? oldest : group.time))
                .filter(group -> group.members.length > 1)
                .sorted(Comparator.comparingDouble(Sorted::time).thenComparing(Sorted::members, Arrays::compare))
                .toList();
        SparseMatrix.Builder members = new SparseMatrix.Builder(nodeOf.length);
        for (Sorted group : sorted) {
            Arrays.stream(group.members).forEach(node -> members.add(node, 1));
            members.endRow();
        }
        double[] times = sorted.stream().mapToDouble(Sorted::time).toArray();
        return new Groups(members.build(), Double.isNaN(oldest) ? new double[0] : times, /* inferred= */ false);
    }
}
