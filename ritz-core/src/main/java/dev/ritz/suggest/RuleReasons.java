package dev.ritz.suggest;

import dev.ritz.evidence.typed.ConstantEvidence;
import dev.ritz.evidence.typed.PathEvidence;
import dev.ritz.evidence.typed.RuleSet;
import dev.ritz.graph.Network;
import dev.ritz.graph.Triples;
import dev.ritz.support.Pool;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A short phrase for a suggested typed link: the best rule that leads to it, and how often that rule holds. */
final class RuleReasons {
    /** Look-ups in the search for one path. */
    private static final int BUDGET = 20_000;

    private final Network network;
    private final Triples triples;
    private final Pool<Evidence> scratch;

    private record Evidence(PathEvidence paths, ConstantEvidence constants) {}

    RuleReasons(Network network, RuleSet rules) {
        this.network = network;
        Triples all = Objects.requireNonNull(network.triples());
        triples = all;
        scratch = new Pool<>(() -> new Evidence(new PathEvidence(all, rules), new ConstantEvidence(all)));
    }

    List<String> why(int node, int relation, int[] answers) {
        return scratch.with(evidence -> {
            evidence.paths.ask(node, relation);
            evidence.constants.ask(node, relation);
            return Arrays.stream(answers)
                    .mapToObj(answer -> why(evidence, node, relation, answer))
                    .toList();
        });
    }

    /** A path says more to a reader than a rule with a fixed node, so it is given unless that is twice as sure. */
    private String why(Evidence evidence, int node, int relation, int answer) {
        Optional<ConstantEvidence.Match> fixed = evidence.constants.bestMatch(answer);
        return evidence.paths
                .bestRule(answer)
                .filter(rule -> 2 * rule.confidence()
                        >= fixed.map(ConstantEvidence.Match::confidence).orElse(0.0))
                .flatMap(rule -> path(node, rule.body(), answer).map(path -> path + cases(rule.hits(), rule.cases())))
                .or(() -> fixed.map(match -> match.ofAnswer()
                        ? alike(match, answer, triples.types().inverse(relation), node)
                        : alike(match, node, relation, answer)))
                .orElseGet(() -> network.shown(answer) + " has "
                        + Reasons.count(triples.degree(answer, triples.types().inverse(relation)), false, "link")
                        + " of this type");
    }

    /** As in "Pindolol —binds→ ADRB3; of 8 such nodes, 2 —treats→ migraine". */
    private String alike(ConstantEvidence.Match match, int node, int relation, int other) {
        return network.shown(node)
                + step(match.relation(), match.node())
                + String.format(
                        Locale.ROOT, "; of %s, %,d", Reasons.count(match.cases(), false, "such node"), match.hits())
                + step(relation, other);
    }

    private static String cases(int hits, int cases) {
        return String.format(Locale.ROOT, "; true in %,d of %s", hits, Reasons.count(cases, false, "such case"));
    }

    private String step(int relation, int node) {
        return " " + triples.types().arrow(relation) + " " + network.shown(node);
    }

    private Optional<String> path(int node, List<Integer> body, int answer) {
        int[] nodes = new int[body.size() + 1];
        nodes[0] = node;
        nodes[body.size()] = answer;
        return complete(nodes, body, 0, body.size(), new int[] {BUDGET})
                ? Optional.of(IntStream.range(0, body.size())
                        .mapToObj(i -> step(body.get(i), nodes[i + 1]))
                        .collect(Collectors.joining("", network.shown(node), "")))
                : Optional.empty();
    }

    /** Fills in the nodes between two that are known, each time from the end that has fewer ways on. */
    private boolean complete(int[] nodes, List<Integer> body, int first, int last, int[] budget) {
        if (last == first + 1) {
            return triples.has(nodes[first], body.get(first), nodes[last]);
        }
        int back = triples.types().inverse(body.get(last - 1));
        boolean forwards = triples.degree(nodes[first], body.get(first)) <= triples.degree(nodes[last], back);
        int from = nodes[forwards ? first : last];
        int relation = forwards ? body.get(first) : back;
        for (int at = triples.start(from, relation), end = triples.end(from, relation);
                at < end && budget[0]-- > 0;
                at++) {
            int next = triples.nodeAt(at);
            nodes[forwards ? first + 1 : last - 1] = next;
            if (next != nodes[0]
                    && next != nodes[nodes.length - 1]
                    && complete(nodes, body, forwards ? first + 1 : first, forwards ? last : last - 1, budget)) {
                return true;
            }
        }
        return false;
    }
}
