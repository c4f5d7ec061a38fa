package dev.ritz.evidence.typed;

import dev.ritz.graph.Triples;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import dev.ritz.support.Pool;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Learns path rules. For each relation it finds the other ways between the ends of some links, and then counts how often
 * the commonest of them are right. Each stage stops at a budget, so the cost grows with the types and not with the links.
 */
final class RuleMiner {
    /** Links that are read for one relation, to find bodies and to count their cases. */
    private static final long FINDING = 4_000_000;

    private static final long COUNTING = 12_000_000;

    /** However dear the nodes are, so many are tried, and never more than the second number. */
    private static final int FEWEST_TRIED = 20;

    private static final int MOST_TRIED = 4_000;

    private static final int COUNTED = 600;

    private static final int KEPT = 300;

    private final Triples triples;
    private final int longest;
    private final Pool<RuleWalker> walkers;

    RuleMiner(Triples triples, int longest) {
        this.triples = triples;
        this.longest = longest;
        walkers = new Pool<>(() -> new RuleWalker(triples));
    }

    List<Rule> mine(Job job) {
        return job.map(triples.types().relationCount(), this::rulesOf).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Rule> rulesOf(int relation) {
        int[] holders = triples.statistics().holders(relation);
        int[] sources = Arrays.stream(Orders.shuffled(holders.length, Hashing.random(relation, "sources")))
                .limit(MOST_TRIED)
                .map(i -> holders[i])
                .toArray();
        List<List<Integer>> bodies = bodiesOf(relation, sources);
        return bodies.isEmpty() ? List.of() : walkers.with(walker -> count(relation, bodies, sources, walker));
    }

    /** Those that join most links' ends, a narrow way counting more than one through a hub. */
    private List<List<Integer>> bodiesOf(int relation, int[] sources) {
        PathFinder finder = new PathFinder(triples, longest);
        Long2DoubleOpenHashMap worth = new Long2DoubleOpenHashMap();
        Long2IntOpenHashMap support = new Long2IntOpenHashMap();
        int tried = 0;
        // Each pass takes one more link of every source that has one.
        for (int pass = 0, before = -1; tried > before; pass++) {
            before = tried;
            for (int head : sources) {
                int degree = triples.degree(head, relation);
                if (pass < degree && tried < MOST_TRIED && (tried < FEWEST_TRIED || finder.work() < FINDING)) {
                    tried++;
                    int tail = triples.nodeAt(triples.start(head, relation) + (pass + head) % degree);
                    finder.between(head, relation, tail).long2DoubleEntrySet().fastForEach(body -> {
                        worth.addTo(body.getLongKey(), Math.sqrt(body.getDoubleValue()));
                        support.addTo(body.getLongKey(), 1);
                    });
                }
            }
        }
        int least = tried < FEWEST_TRIED ? 1 : 2;
        long[] bodies = worth.keySet()
                .longStream()
                .filter(body -> support.get(body) >= least)
                .sorted()
                .toArray();
        return Arrays.stream(Orders.descending(
                        Arrays.stream(bodies).mapToDouble(worth::get).toArray()))
                .limit(COUNTED)
                .mapToObj(i -> PathFinder.relationsOf(bodies[i]))
                .toList();
    }

    private List<Rule> count(int relation, List<List<Integer>> bodies, int[] sources, RuleWalker walker) {
        RuleTrie trie = new RuleTrie();
        IntStream.range(0, bodies.size()).forEach(index -> trie.add(bodies.get(index), index));
        int[] hits = new int[bodies.size()];
        int[] cases = new int[hits.length];
        int[] nodes = new int[hits.length];
        double[] precisions = new double[hits.length];
        BitSet answers = new BitSet();
        long work = 0;
        for (int i = 0; i < sources.length && (i < FEWEST_TRIED || work < COUNTING); i++) {
            triples.along(sources[i], relation).forEach(answers::set);
            work += walker.walk(sources[i], trie, (rule, ends) -> {
                int right = 0;
                int all = 0;
                for (int place = 0; place < ends.size; place++) {
                    all += ends.counts(place) ? 1 : 0;
                    right += ends.counts(place) && answers.get(ends.nodes[place]) ? 1 : 0;
                }
                hits[rule] += right;
                cases[rule] += all;
                nodes[rule] += all > 0 ? 1 : 0;
                precisions[rule] += (double) right / Math.max(1, all);
            });
            triples.along(sources[i], relation).forEach(answers::clear);
        }
        return IntStream.range(0, hits.length)
                .filter(rule -> hits[rule] > 0)
                .mapToObj(rule -> new Rule(relation, bodies.get(rule), hits[rule], cases[rule], (float)
                        (precisions[rule] / (nodes[rule] + Rule.PRIOR_FAILURES))))
                .sorted(Comparator.comparingDouble(rule -> -rule.precision() * StrictMath.log1p(rule.hits())))
                .limit(KEPT)
                .toList();
    }
}
