package dev.ritz.suggest;

import dev.ritz.model.Ranking;
import dev.ritz.support.Job;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;

/**
 * The lists of many nodes merged into one, best first, each pair once. A node's list is lengthened only when the merge
 * has used it up, and the order does not depend on how long the lists were to begin with.
 */
final class Overall implements Iterator<Overall.Scored> {
    /** A list that is used up grows by this factor, so that all its earlier lengths cost less than the last. */
    private static final int GROWTH = 4;

    private static final int NODES_PER_TASK = 8;

    private final Identity identity;
    private final int[] nodes;
    private final Lists lists;
    private final Confidence confidence;
    private final Ranking[] heads;
    private final int[] asked;
    private final int[] used;
    private final IntHeapPriorityQueue bestFirst;
    private final LongOpenHashSet given = new LongOpenHashSet();

    record Scored(int node, int partner, double score) {}

    /** The first {@code count} entries of a node's list, or all if there are fewer. */
    @FunctionalInterface
    interface Lists {
        Ranking top(int node, int count);
    }

    /** What makes the scores of differently calibrated lists comparable. It never falls as a score rises. */
    @FunctionalInterface
    interface Confidence {
        double of(int node, double score);
    }

    /** A key that is the same for a link in either end's list. */
    @FunctionalInterface
    interface Identity {
        long of(int node, int partner);
    }

    /** Starts from the {@link #heads} of the given depth. */
    Overall(Identity identity, int[] nodes, Ranking[] heads, int depth, Lists lists, Confidence confidence) {
        this.confidence = confidence;
        this.identity = identity;
        this.nodes = nodes;
        this.lists = lists;
        this.heads = heads.clone();
        asked = new int[nodes.length];
        Arrays.fill(asked, depth);
        used = new int[nodes.length];
        bestFirst = new IntHeapPriorityQueue(
                IntStream.range(0, nodes.length)
                        .filter(i -> heads[i].size() > 0)
                        .toArray(),
                this::compare);
    }

    /** The head of each node's list, in parallel. */
    static Ranking[] heads(String title, int[] nodes, int depth, Lists lists, Job job) {
        Ranking[] heads = new Ranking[nodes.length];
        job.forRanges(title, nodes.length, NODES_PER_TASK, (from, to) -> {
            for (int i = from; i < to; i++) {
                heads[i] = lists.top(nodes[i], depth);
            }
        });
        return heads;
    }

    private int compare(int i, int j) {
        double one = heads[i].scores()[used[i]];
        double other = heads[j].scores()[used[j]];
        int order = Double.compare(confidence.of(nodes[j], other), confidence.of(nodes[i], one));
        order = order != 0 ? order : Double.compare(other, one);
        return order != 0 ? order : Integer.compare(nodes[i], nodes[j]);
    }

    @Override
    public boolean hasNext() {
        while (!bestFirst.isEmpty() && given.contains(pairOf(bestFirst.firstInt()))) {
            advance(bestFirst.dequeueInt());
        }
        return !bestFirst.isEmpty();
    }

    @Override
    public Scored next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        int i = bestFirst.firstInt();
        given.add(pairOf(i));
        return new Scored(nodes[i], heads[i].targets()[used[i]], heads[i].scores()[used[i]]);
    }

    private long pairOf(int i) {
        return identity.of(nodes[i], heads[i].targets()[used[i]]);
    }

    private void advance(int i) {
        if (++used[i] == asked[i]) {
            asked[i] = (int) Math.min(Integer.MAX_VALUE, (long) GROWTH * asked[i]);
            heads[i] = lists.top(nodes[i], asked[i]);
        }
        if (used[i] < heads[i].size()) {
            bestFirst.enqueue(i);
        }
    }
}
