package dev.ritz.evidence.typed;

import dev.ritz.graph.Triples;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Follows the bodies of rules from one node, with bounded work for each step. A path never returns to its start, and never
 * ends at the node that it first went to, so it cannot lead to an answer through the link to that answer. Scratch space:
 * not thread-safe.
 */
final class RuleWalker {
    /** A step with more ways on than this says nothing of any of them. */
    private static final int WIDEST = 600;

    /** The links that one step may follow. */
    private static final int BUDGET = 2_000;

    /** A step sets out from at most so many nodes. */
    private static final int FRONTIER = 200;

    private static final int SEVERAL = -1;

    private final Triples triples;
    private final Reached[] levels = new Reached[Rule.LONGEST + 1];

    /** For each node that the current step has reached, 1 + its place. */
    private final int[] places;

    private long work;

    /** Where a body ends: distinct nodes, each with the chance that a random walk along the body arrives there. */
    static final class Reached {
        final int[] nodes = new int[BUDGET + WIDEST];
        final float[] masses = new float[nodes.length];

        /** The first node of the paths to each, or {@link #SEVERAL}; for a body of one step, the node itself. */
        private final int[] firsts = new int[nodes.length];

        int size;
        private int depth;

        boolean counts(int place) {
            return depth == 1 || firsts[place] != nodes[place];
        }
    }

    /** Hears of each rule whose body leads anywhere. */
    @FunctionalInterface
    interface Visitor {
        void visit(int rule, Reached ends);
    }

    RuleWalker(Triples triples) {
        this.triples = triples;
        places = new int[triples.nodes().count()];
        Arrays.setAll(levels, depth -> new Reached());
        IntStream.range(0, levels.length).forEach(depth -> levels[depth].depth = depth);
    }

    /** Returns about how many links it read. */
    long walk(int source, RuleTrie rules, Visitor visitor) {
        work = 0;
        levels[0].size = 1;
        levels[0].nodes[0] = source;
        levels[0].masses[0] = 1;
        descend(source, rules, 0, visitor);
        return work;
    }

    private void descend(int source, RuleTrie trie, int depth, Visitor visitor) {
        for (RuleTrie child : trie.children) {
            step(source, levels[depth], child.relation, levels[depth + 1]);
            if (levels[depth + 1].size > 0) {
                if (child.rule >= 0) {
                    visitor.visit(child.rule, levels[depth + 1]);
                }
                descend(source, child, depth + 1, visitor);
            }
        }
    }

    private void step(int source, Reached from, int relation, Reached to) {
        to.size = 0;
        int left = BUDGET;
        for (int i = 0; i < Math.min(FRONTIER, from.size) && left > 0; i++) {
            int start = triples.start(from.nodes[i], relation);
            boolean any = start < triples.end(from.nodes[i]) && triples.relationAt(start) == relation;
            int count = any ? triples.end(from.nodes[i], relation) - start : 0;
            work += 4;
            if (count > WIDEST) {
                continue;
            }
            left -= count;
            for (int at = start; at < start + count; at++) {
                int node = triples.nodeAt(at);
                if (node != source) {
                    add(to, node, from.masses[i] / count, from.depth == 0 ? node : from.firsts[i]);
                }
            }
        }
        for (int i = 0; i < to.size; i++) {
            places[to.nodes[i]] = 0;
        }
        work += BUDGET - left;
    }

    private void add(Reached to, int node, float mass, int first) {
        int place = places[node] - 1;
        if (place < 0) {
            places[node] = to.size + 1;
            to.nodes[to.size] = node;
            to.masses[to.size] = mass;
            to.firsts[to.size++] = first;
        } else {
            to.masses[place] += mass;
            to.firsts[place] = to.firsts[place] == first ? first : SEVERAL;
        }
    }
}
