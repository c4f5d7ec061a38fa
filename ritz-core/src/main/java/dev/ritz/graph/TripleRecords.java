package dev.ritz.graph;

import dev.ritz.support.BadInputException;
import dev.ritz.support.Hashing;
import dev.ritz.support.Message;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.ArrayList;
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

    private record Link(int type, long ends, float weight, double firstTime, double lastTime) {}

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
        IntArrays.mergeSort(order, byLink.thenComparing((IntComparator)
                (a, b) -> Double.compare(records.weight(a), records.weight(b))));
        List<Link> all = new ArrayList<>();
        int mirrored = 0;
        for (int at = 0; at < order.length; ) {
            int first = order[at];
            Repeats link = new Repeats(rule);
            for (; at < order.length && byLink.compare(first, order[at]) == 0; at++) {
                link.add(
                        records.source(order[at]) != records.source(first),
                        records.weight(order[at]),
                        timeOf(order[at]));
            }
            mirrored += link.mirrored() ? 1 : 0;
            float weight = link.weight(names::name, Pairs.sourceOf(ends[first]), Pairs.targetOf(ends[first]));
            all.add(new Link(sortedType[typeOf.getInt(first)], ends[first], weight, link.firstTime(), link.lastTime()));
        }
        boolean anyPositive = all.stream().anyMatch(link -> link.weight > 0);
        Function<Negatives.@Nullable Kind, List<Link>> those = kind -> all.stream()
                .filter(link -> filter.kindOf(link.weight, anyPositive) == kind)
                .toList();
        List<Link> kept = those.apply(null);
        int repeats = ends.length - all.size();
        boolean counted = !weighted && rule == Merge.SUM && repeats > mirrored;
        LinkTypes types = new LinkTypes(
                typeNames,
                directed
                        ? mirrorsOf(kept, typeNames.size())
                        : IntStream.range(0, typeNames.size())
                                .mapToObj(type -> oriented ? LinkTypes.NONE : type)
                                .toList());
        return new Merged(
                triplesOf(
                        kept.stream().filter(link -> !isMirror(link, types)).toList(),
                        names.nodes(),
                        types,
                        weighted || counted),
                Negatives.of(kind -> triplesOf(those.apply(kind), names.nodes(), types, weighted || counted)),
                new MergeCounts(ends.length, 0, repeats, mirrored),
                counted);
    }

    /** A record without a time is older than all others. */
    private double timeOf(int record) {
        return !timed()
                ? 0
                : Double.isNaN(records.time(record))
                        ? Math.min(earliest - 1, Math.nextDown(earliest))
                        : records.time(record);
    }

    /** Two types are mirrors if the sums of the hashes of their links agree, one's being reversed. */
    private static List<Integer> mirrorsOf(List<Link> links, int typeCount) {
        long[] forwards = new long[typeCount];
        long[] backwards = new long[typeCount];
        for (Link link : links) {
            forwards[link.type] += Hashing.of(1, link.ends);
            backwards[link.type] += Hashing.of(
                    1, Pairs.pack(/* source= */ Pairs.targetOf(link.ends), /* target= */ Pairs.sourceOf(link.ends)));
        }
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

    private static boolean isMirror(Link link, LinkTypes types) {
        int mirror = types.mirrors().get(link.type);
        return mirror == link.type
                ? Pairs.sourceOf(link.ends) > Pairs.targetOf(link.ends)
                : mirror != LinkTypes.NONE && mirror < link.type;
    }

    private Triples triplesOf(List<Link> links, Nodes nodes, LinkTypes types, boolean withWeights) {
        float[] weights = new float[withWeights ? links.size() : 0];
        IntStream.range(0, weights.length).forEach(i -> weights[i] = links.get(i).weight);
        boolean varied = links.stream()
                .anyMatch(link -> link.lastTime != links.get(0).firstTime || link.firstTime != link.lastTime);
        List<Link> dated = varied ? links : List.of();
        return new Triples(
                nodes,
                types,
                NodeKinds.NONE,
                Pairs.wrap(links.stream().mapToLong(Link::ends).toArray()),
                links.stream().mapToInt(Link::type).toArray(),
                new LinkValues(
                        weights,
                        dated.stream().mapToDouble(Link::firstTime).toArray(),
                        dated.stream().mapToDouble(Link::lastTime).toArray()));
    }
}
