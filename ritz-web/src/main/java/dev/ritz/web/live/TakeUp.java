package dev.ritz.web.live;

import dev.ritz.graph.Change;
import dev.ritz.graph.Groups;
import dev.ritz.graph.LinkValues;
import dev.ritz.graph.Merge;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.support.BadInputException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the logged changes that a model lacks. It lacks all that were made while it was served. Of those that were made to
 * another, it may have been trained on some, and the weight or the times of each pair tell which.
 */
final class TakeUp {
    private final Network network;
    private final String base;
    private final List<Logged> all = new ArrayList<>();

    /** For each pair, the places of the rows that were added since it was last removed. */
    private final Map<List<Object>, Rows> byPair = new HashMap<>();

    private final Set<List<Object>> removedNodes = new HashSet<>();

    /** {@code foreign} is whether it was made to another model. */
    private record Logged(
            Change change, @Nullable Float was, @Nullable Float now, boolean foreign) {}

    /** After a removal all rows count again, whatever the model has. */
    private record Rows(boolean afterRemoval, IntArrayList places) {}

    TakeUp(Network network, String base) {
        this.network = network;
        this.base = base;
    }

    void add(Batch batch) {
        for (Batch.Edit edit : batch.edits()) {
            Change change = edit.toChange();
            if (change.action() == Change.Action.REMOVE_NODE) {
                removedNodes.add(nodeOf(change, 0));
            } else if (change.action() == Change.Action.REMOVE_LINK) {
                byPair.put(pairOf(change), new Rows(true, new IntArrayList()));
            } else if (change.action() == Change.Action.ADD_LINK || change.action() == Change.Action.ADD_GROUP) {
                boolean anew = IntStream.range(0, change.names().size())
                        .anyMatch(name -> removedNodes.contains(nodeOf(change, name)));
                if (!anew) {
                    byPair.computeIfAbsent(pairOf(change), pair -> new Rows(false, new IntArrayList()))
                            .places
                            .add(all.size());
                }
            }
            all.add(new Logged(change, edit.was(), edit.now(), !batch.base().equals(base)));
        }
    }

    private List<Object> nodeOf(Change change, int name) {
        return List.of(
                network.graph().twoSided() ? change.sideOf(name) : Side.SOURCE,
                change.names().get(name));
    }

    private List<Object> pairOf(Change change) {
        boolean ordered = network.graph().directed() || network.graph().twoSided();
        return List.of(
                ordered
                        ? change.names()
                        : change.names().stream().sorted().distinct().toList(),
                change.type());
    }

    /** Refuses a model of which it cannot be told. */
    List<Change> lacking() {
        BitSet had = new BitSet();
        for (Rows rows : byPair.values()) {
            List<Logged> own = rows.places.intStream().mapToObj(all::get).toList();
            if (!rows.afterRemoval && own.stream().anyMatch(Logged::foreign)) {
                IntPredicate has = network.graph().groups().isEmpty() ? rowsHad(own) : groupsHad(own);
                IntStream.range(0, own.size())
                        .filter(i -> own.get(i).foreign && has.test(i))
                        .forEach(i -> had.set(rows.places.getInt(i)));
            }
        }
        return IntStream.range(0, all.size())
                .filter(place -> !had.get(place))
                .mapToObj(place -> all.get(place).change)
                .toList();
    }

    private IntPredicate rowsHad(List<Logged> rows) {
        LinkValues values = network.valuesOf(rows.get(0).change).orElse(null);
        if (values == null || (!values.weighted() && !values.timed())) {
            return row -> false;
        }
        Float weight = values.weight(0);
        int last = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).foreign && weight.equals(rows.get(row).now))
                .max()
                .orElse(-1);
        boolean told = values.weighted() && (last >= 0 || weight.equals(rows.get(0).was));
        if (!values.timed() && !told) {
            throw unclear(rows.get(0).change, "a weight that it never had while those changes were made");
        }
        if (!values.timed()) {
            return row -> row <= last;
        }
        // A moment that the model lacks is new to it. Of one that it has, a sum tells how many rows it got.
        double[] moments = values.eventTimes(0, Integer.MAX_VALUE);
        boolean counted = told && network.readSettings().merge() == Merge.SUM;
        if (counted) {
            return row -> row <= last;
        }
        // Typed links keep only their first and last times.
        return network.triples() != null
                ? row -> rows.get(row).change.time() <= values.lastTime(0)
                : row -> Arrays.binarySearch(moments, rows.get(row).change.time()) >= 0;
    }

    private IntPredicate groupsHad(List<Logged> added) {
        Groups groups = network.graph().groups();
        int[] members = added.get(0).change.names().stream()
                .mapToInt(name -> network.names().find(Side.SOURCE, name))
                .sorted()
                .distinct()
                .toArray();
        int[] alike = members.length == 0 || members[0] < 0
                ? new int[0]
                : groups.of(members[0])
                        .filter(group -> Arrays.equals(groups.membersOf(group), members))
                        .toArray();
        if (alike.length > 0 && groups.times().length == 0) {
            throw unclear(
                    added.get(0).change, "a group of the same members, and no times to tell whether it is that one");
        }
        List<Double> times = new ArrayList<>(
                Arrays.stream(alike).mapToObj(group -> groups.times()[group]).toList());
        BitSet had = new BitSet();
        IntStream.range(0, added.size())
                .forEach(i ->
                        had.set(i, times.remove((Double) added.get(i).change.time())));
        return had::get;
    }

    private static BadInputException unclear(Change change, String cause) {
        return new BadInputException(
                "The log has changes to " + String.join("-", change.names())
                        + " that were made to another model, and this one has " + cause
                        + ", so they could be lost or counted twice. If it was trained on all of them, stop the server and move its folder of changes away.");
    }
}
