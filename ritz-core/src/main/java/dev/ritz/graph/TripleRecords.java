package dev.ritz.graph;

import dev.ritz.storage.IntArray;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Hashing;
import dev.ritz.support.Message;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Typed links as they were listed, which it merges by the rules of {@link NetworkBuilder}. */
final class TripleRecords {
    private final LinkRecords records = new LinkRecords();
    private final IntArrayList typeOf = new IntArrayList();
    private final Map<String, Integer> numbers = new HashMap<>();
    private boolean weighted;
    private double earliest = Double.POSITIVE_INFINITY;

    /** The merged links, those that their weights rule out, and what was merged or dropped. */
    record Merged(Triples triples, Negatives negatives, MergeCounts counts, boolean counted) {}

    /** Merged links whose mirrors are not known yet. */
    private record Links(Pairs ends, int[] types, LinkValues values) {
        /** Times that are all the same say nothing, and are dropped. */
        Triples select(IntArray links, Nodes nodes, LinkTypes known) {
            LinkValues own = values.select(links);
            return new Triples(
                    nodes,
                    known,
                    NodeKinds.NONE,
                    ends.select(links),
                    links.stream().map(link -> types[link]).toArray(),
                    own.atOneMoment() ? own.withoutTimes() : own);
        }
    }

    void add(int source, String type, int target, double weight, double time) {
        if (type.isBlank()) {
            throw new BadInputException("A link's type is empty.");
        }
        typeOf.add((int) numbers.computeIfAbsent(NodeNames.normalise(type), name -> numbers.size()));
        if (numbers.size() > LinkTypes.MOST) {
            throw new BadInputException(
                    Message.of(
                            "The links have more than 2,047 types, which is the limit; `{type-column} none` reads them without."));
        }
        records.add(source, target, weight, time);
        weighted |= !Double.isNaN(weight);
        earliest = time < earliest ? time : earliest;
    }

    int typeCount() {
        return numbers.size();
    }

    boolean timed() {
        return earliest < Double.POSITIVE_INFINITY;
    }

    void forEach(RecordStore.Sink sink) {
        for (int i = 0; i < records.size(); i++) {
            sink.accept(
                    records.source(i), records.target(i), weighted ? records.weight(i) : Double.NaN, records.time(i));
        }
    }

    Stream<Change> changes(List<String> names) {
        String[] types = new String[numbers.size()];
        numbers.forEach((name, number) -> types[number] = name);
        return IntStream.range(0, records.size())
                .mapToObj(i -> Change.addLink(names.get(records.source(i)), names.get(records.target(i)))
                        .ofType(types[typeOf.getInt(i)])
                        .weighing(weighted ? records.weight(i) : Double.NaN)
                        .at(records.time(i)));
    }

    /** {@code nodeOf} gives the final number of each node of the records. */
    Merged merge(NodeNames names, int[] nodeOf, boolean directed, Merge rule, WeightFilter filter) {
        List<String> typeNames = numbers.keySet().stream().sorted().toList();
        int[] sortedType = new int[typeNames.size()];
        numbers.forEach((name, number) -> sortedType[number] = Collections.binarySearch(typeNames, name));
        boolean oriented = directed || names.nodes().twoSided();
        long[] ends = new long[records.size()];
        Arrays.setAll(ends, i -> {
            int u = nodeOf[records.source(i)];
            int v = nodeOf[records.target(i)];
            return oriented || u < v ? Pairs.pack(u, v) : Pairs.pack(v, u);
        });
        IntComparator byLink = (a, b) -> typeOf.getInt(a) != typeOf.getInt(b)
                ? Integer.compare(sortedType[typeOf.getInt(a)], sortedType[typeOf.getInt(b)])
                : Long.compare(ends[a], ends[b]);
        int[] order = IntStream.range(0, ends.length).toArray();
        IntArrays.mergeSort(order, byLink);
        LinkMerger merger = new LinkMerger(names::name, rule, LinkMerger.timeOfUndated(earliest));
        IntArrayList mergedTypes = new IntArrayList();
        for (int from = 0, to = 0; from < order.length; from = to) {
            int first = order[from];
            while (to < order.length && byLink.compare(first, order[to]) == 0) {
                to++;
            }
            merger.addLink(
                    Pairs.sourceOf(ends[first]),
                    Pairs.targetOf(ends[first]),
                    records,
                    Arrays.copyOfRange(order, from, to));
            mergedTypes.add(sortedType[typeOf.getInt(first)]);
        }
        boolean counted = !weighted && merger.repeated();
        Links all = new Links(merger.links(), mergedTypes.toIntArray(), merger.values(weighted || counted));
        Function<Negatives.@Nullable Kind, IntArray> those = filter.sort(all.values, all.ends.size());
        IntArray kept = those.apply(null);
        LinkTypes types = new LinkTypes(
                typeNames,
                directed
                        ? mirrorsOf(all, kept, typeNames.size())
                        : IntStream.range(0, typeNames.size())
                                .mapToObj(type -> oriented ? LinkTypes.NONE : type)
                                .toList());
        IntArray once = IntArray.wrap(
                kept.stream().filter(link -> !isMirror(all, link, types)).toArray());
        return new Merged(
                all.select(once, names.nodes(), types),
                Negatives.of(kind -> all.select(those.apply(kind), names.nodes(), types)),
                merger.counts(),
                counted);
    }

    /** Two types are mirrors if the sums of the hashes of their links agree, one's being reversed. */
    private static List<Integer> mirrorsOf(Links all, IntArray links, int typeCount) {
        long[] forwards = new long[typeCount];
        long[] backwards = new long[typeCount];
        links.stream().forEach(link -> {
            forwards[all.types[link]] += Hashing.of(1, all.ends.packed(link));
            backwards[all.types[link]] +=
                    Hashing.of(1, Pairs.pack(/* source= */ all.ends.target(link), /* target= */ all.ends.source(link)));
        });
        int[] mirrors = IntStream.range(0, typeCount)
                .map(type -> forwards[type] == backwards[type] ? type : LinkTypes.NONE)
                .toArray();
        for (int type = 0; type < typeCount; type++) {
            for (int other = type + 1; other < typeCount && mirrors[type] == LinkTypes.NONE; other++) {
                if (mirrors[other] == LinkTypes.NONE && forwards[other] == backwards[type]) {
                    mirrors[type] = other;
                    mirrors[other] = type;
                }
            }
        }
        return IntStream.of(mirrors).boxed().toList();
    }

    private static boolean isMirror(Links all, int link, LinkTypes types) {
        int type = all.types[link];
        int mirror = types.mirrors().get(type);
        return mirror == type
                ? all.ends.source(link) > all.ends.target(link)
                : mirror != LinkTypes.NONE && mirror < type;
    }
}
