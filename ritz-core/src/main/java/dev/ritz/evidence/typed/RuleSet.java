package dev.ritz.evidence.typed;

import dev.ritz.graph.Triples;
import dev.ritz.kernel.Matrix;
import dev.ritz.kernel.Table;
import dev.ritz.metrics.Wilson;
import dev.ritz.sampling.Tables;
import dev.ritz.support.Job;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The path rules of one graph, by relation. Immutable. */
public final class RuleSet {
    /** The name of the table that holds them. */
    public static final String TABLE = "rules";

    private static final int FIRST_STEP = 4;

    private final List<Rule> rules;
    private final Map<Integer, RuleTrie> tries;

    RuleSet(List<Rule> rules) {
        this.rules = rules;
        Map<Integer, List<Integer>> indices = IntStream.range(0, rules.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> rules.get(index).relation()));
        tries = new HashMap<>();
        indices.forEach((relation, own) -> {
            RuleTrie trie = new RuleTrie();
            own.forEach(index -> trie.add(rules.get(index).body(), index));
            tries.put(relation, trie);
        });
    }

    /** Paths of up to three links, or five where nodes have so few links that those stay few. */
    public static int longestFor(long links, long nodes) {
        return links < 4 * nodes ? Rule.LONGEST : 3;
    }

    public static RuleSet mine(Triples triples, int longest, Job job) {
        return new RuleSet(new RuleMiner(triples, longest).mine(job));
    }

    /** Those among some tables, if they are there. */
    public static Optional<RuleSet> in(Tables tables) {
        return tables.byName().entrySet().stream()
                .filter(table -> table.getKey().startsWith(TABLE + "-"))
                .findFirst()
                .map(table -> of(table.getValue()));
    }

    public static RuleSet of(Table table) {
        Matrix rows = table.dense(TABLE);
        return new RuleSet(IntStream.range(0, rows.rows())
                .mapToObj(row -> new Rule(
                        (int) rows.get(row, 0),
                        IntStream.range(FIRST_STEP, rows.columns())
                                .map(column -> (int) rows.get(row, column))
                                .takeWhile(relation -> relation >= 0)
                                .boxed()
                                .toList(),
                        (int) rows.get(row, 1),
                        (int) rows.get(row, 2),
                        rows.get(row, 3)))
                .toList());
    }

    /** A row for each rule: its relation, hits, cases and precision, and then its body, filled up with -1. */
    public Table toTable() {
        Matrix rows = Matrix.of(rules.size(), FIRST_STEP + Rule.LONGEST, (row, column) -> {
            Rule rule = rules.get(row);
            return switch (column) {
                case 0 -> rule.relation();
                case 1 -> rule.hits();
                case 2 -> rule.cases();
                case 3 -> rule.precision();
                default ->
                    column - FIRST_STEP < rule.body().size() ? rule.body().get(column - FIRST_STEP) : -1;
            };
        });
        return Table.EMPTY.with(TABLE, rows);
    }

    Rule get(int index) {
        return rules.get(index);
    }

    /** The best rule of each type, by the lower bound of its share of hits, best first. */
    public List<Rule> strongest(int most) {
        Comparator<Rule> best = Comparator.comparingDouble(rule -> -Wilson.lower(rule.hits(), rule.cases(), 2));
        Set<Integer> seen = new HashSet<>();
        return rules.stream()
                .filter(rule -> rule.relation() % 2 == 0)
                .sorted(best)
                .filter(rule -> seen.add(rule.relation()))
                .limit(most)
                .toList();
    }

    RuleTrie of(int relation) {
        return tries.getOrDefault(relation, new RuleTrie());
    }
}
