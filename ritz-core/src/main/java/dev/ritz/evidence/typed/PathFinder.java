package dev.ritz.evidence.typed;

import dev.ritz.graph.Triples;
import dev.ritz.support.Hashing;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Finds the sequences of relations that join the two ends of a link by another way. Not thread-safe. */
final class PathFinder {
    private static final int BITS = 12;

    /** About the most paths that are kept at one length from one end. */
    private static final int WIDTH = 1_500;

    private final Triples triples;
    private final int longest;
    private long work;

    /**
     * A path from one end.
     *
     * @param body its relations in the order from head to tail, each plus 1, the last in the lowest bits
     * @param chance that a random walk along those relations takes this path
     */
    private record Path(int node, int before, int length, long body, float chance) {}

    PathFinder(Triples triples, int longest) {
        this.triples = triples;
        this.longest = longest;
    }

    static List<Integer> relationsOf(long body) {
        Deque<Integer> relations = new ArrayDeque<>();
        for (long rest = body; rest != 0; rest >>>= BITS) {
            relations.addFirst((int) (rest & ((1 << BITS) - 1)) - 1);
        }
        return List.copyOf(relations);
    }

    /** About how many links it has read. */
    long work() {
        return work;
    }

    /** Each body, with the chance of its likeliest path. The two halves of a path meet in the middle. */
    Long2DoubleOpenHashMap between(int head, int relation, int tail) {
        Long2DoubleOpenHashMap bodies = new Long2DoubleOpenHashMap();
        for (int at = triples.start(head); at < triples.end(head); at = triples.end(head, triples.relationAt(at))) {
            int other = triples.relationAt(at);
            if (other != relation && triples.has(head, other, tail)) {
                bodies.put(other + 1, 1f / triples.degree(head, other));
            }
        }
        Int2ObjectOpenHashMap<List<Path>> lastSteps = new Int2ObjectOpenHashMap<>();
        List<Path> level = List.of(new Path(tail, tail, 0, 0, 1));
        for (int depth = 0; depth < longest / 2; depth++) {
            level = extend(level, head, tail, true);
            level.forEach(path -> lastSteps
                    .computeIfAbsent(path.node, node -> new ArrayList<>())
                    .add(path));
        }
        level = List.of(new Path(head, head, 0, 0, 1));
        for (int depth = 0; depth < longest - longest / 2; depth++) {
            level = extend(level, head, tail, false);
            for (Path first : level) {
                for (Path last : lastSteps.getOrDefault(first.node, List.of())) {
                    if (first.before != last.before) {
                        bodies.mergeDouble(
                                first.body << (BITS * last.length) | last.body, first.chance * last.chance, Math::max);
                        work++;
                    }
                }
            }
        }
        return bodies;
    }

    private List<Path> extend(List<Path> paths, int head, int tail, boolean backwards) {
        List<Path> longer = new ArrayList<>();
        int each = 1 + WIDTH / Math.max(1, paths.size());
        for (Path path : paths) {
            int start = triples.start(path.node);
            int count = triples.end(path.node) - start;
            int stride = 1 + count / (each + 1);
            for (int at = start + Math.floorMod(Hashing.of(head, tail), stride); at < start + count; at += stride) {
                int next = triples.nodeAt(at);
                if (next != head && next != tail && next != path.before && next != path.node) {
                    int relation = backwards ? triples.types().inverse(triples.relationAt(at)) : triples.relationAt(at);
                    longer.add(new Path(
                            next,
                            path.node,
                            path.length + 1,
                            backwards
                                    ? (relation + 1L) << (BITS * path.length) | path.body
                                    : path.body << BITS | (relation + 1),
                            path.chance / triples.degree(backwards ? next : path.node, relation)));
                }
            }
        }
        work += 8L * longer.size();
        return longer;
    }
}
