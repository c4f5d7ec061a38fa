package dev.ritz.evidence.typed;

import dev.ritz.evidence.NodeRows;
import dev.ritz.graph.Triples;
import java.util.List;
import java.util.Optional;

/** What the path rules say of each answer to one question. Scratch space: not thread-safe. */
public final class PathEvidence {
    /** The columns that are features: the three best confidences, and other ways to sum up the rules that hold. */
    public static final List<String> NAMES = List.of(
            "best",
            "second",
            "third",
            "precision",
            "any",
            "walks",
            "narrow",
            "count",
            "one-step",
            "two-steps",
            "longer");

    public static final int BEST = 0;
    private static final int PRECISION = 3;
    private static final int ANY = 4;
    public static final int WALKS = 5;
    private static final int NARROW = 6;
    private static final int COUNT = 7;
    private static final int BY_LENGTH = 8;

    /** The index of the best rule. */
    private static final int RULE = 11;

    private final RuleSet rules;
    private final RuleWalker walker;
    private final NodeRows rows;

    public PathEvidence(Triples triples, RuleSet rules) {
        this.rules = rules;
        walker = new RuleWalker(triples);
        rows = new NodeRows(triples.nodes().count(), RULE + 1);
    }

    public NodeRows rows() {
        return rows;
    }

    public void ask(int source, int relation) {
        rows.clear();
        walker.walk(source, rules.of(relation), (index, ends) -> {
            Rule rule = rules.get(index);
            float confidence = (float) rule.confidence();
            float evidence = (float) -StrictMath.log1p(-confidence);
            float narrow = (float) (rule.precision() / Math.sqrt(ends.size));
            int length = BY_LENGTH + Math.min(2, rule.body().size() - 1);
            for (int place = 0; place < ends.size; place++) {
                if (ends.counts(place)) {
                    int at = rows.open(ends.nodes[place]);
                    float[] row = rows.values();
                    row[at + RULE] = confidence > row[at + BEST] ? index : row[at + RULE];
                    rows.rank(at + BEST, 3, confidence);
                    row[at + PRECISION] = Math.max(row[at + PRECISION], rule.precision());
                    row[at + ANY] += evidence;
                    row[at + WALKS] += rule.precision() * ends.masses[place];
                    row[at + NARROW] = Math.max(row[at + NARROW], narrow);
                    row[at + COUNT]++;
                    row[at + length] = Math.max(row[at + length], confidence);
                }
            }
        });
    }

    public Optional<Rule> bestRule(int answer) {
        return rows.get(answer, BEST) > 0 ? Optional.of(rules.get((int) rows.get(answer, RULE))) : Optional.empty();
    }
}
