package dev.ritz.evidence.typed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.support.Job;
import dev.ritz.testing.Knowledge;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RulesTest {
    /** The ends of the paths along a body that never return to their start, and do not end where they first went. */
    private static Set<Integer> ends(Triples triples, int source, List<Integer> body) {
        Set<Integer> ends = new HashSet<>();
        triples.along(source, body.get(0)).filter(first -> first != source).forEach(first -> {
            IntStream reached = IntStream.of(first);
            for (int relation : body.subList(1, body.size())) {
                reached = reached.flatMap(node -> triples.along(node, relation)).filter(node -> node != source);
            }
            reached.filter(end -> body.size() == 1 || end != first).forEach(ends::add);
        });
        return ends;
    }

    @Property(tries = 10, seed = "1")
    void everyRuleHasTheCountsOfAnExhaustiveSearch(@ForAll long seed, @ForAll boolean bothWays) {
        Triples triples = Knowledge.random(25, 90, bothWays, seed).triples();
        List<Rule> rules = new RuleMiner(triples, 4).mine(Job.SERIAL);
        assertThat(rules).extracting(rule -> rule.body().size()).contains(2, 3, 4);
        for (Rule rule : rules) {
            int hits = 0;
            int cases = 0;
            for (int source : triples.statistics().holders(rule.relation())) {
                Set<Integer> ends = ends(triples, source, rule.body());
                cases += ends.size();
                hits += (int) ends.stream()
                        .filter(end -> triples.has(source, rule.relation(), end))
                        .count();
            }
            assertThat(List.of(rule.hits(), rule.cases())).as("%s", rule).containsExactly(hits, cases);
            assertThat(rule.body()).isNotEqualTo(List.of(rule.relation()));
        }
    }

    @Test
    void theStrongestRulesSurviveTheirTable() {
        Triples triples = Knowledge.pharmacy("").build().triples();
        RuleSet rules = RuleSet.of(RuleSet.mine(triples, 2, Job.SERIAL).toTable());
        assertThat(rules.strongest(9))
                .extracting(rule -> rule.inWords(triples.types()) + " " + rule.hits() + "/" + rule.cases())
                .contains("X —treats→ Y if X —binds→ A —causes→ Y 110/110");
    }

    @Test
    void aRuleWithAFixedNodeCountsTheOthersThatHaveItsStep() {
        Network network = Knowledge.of(
                NetworkBuilder.directed(),
                "a:born:rome b:born:rome c:born:rome d:born:rome e:born:rome b:speaks:it c:speaks:it d:speaks:fr");
        Triples triples = network.triples();
        ConstantEvidence evidence = new ConstantEvidence(triples);
        ToIntFunction<String> node = name -> network.names().find(Side.SOURCE, name);
        int speaks = triples.types().relation(1, false);

        evidence.ask(node.applyAsInt("a"), speaks);
        assertThat(evidence.bestMatch(node.applyAsInt("it")))
                .contains(new ConstantEvidence.Match(false, 0, node.applyAsInt("rome"), 2, 3));
        evidence.ask(node.applyAsInt("it"), triples.types().inverse(speaks));
        assertThat(evidence.bestMatch(node.applyAsInt("a")))
                .contains(new ConstantEvidence.Match(true, 0, node.applyAsInt("rome"), 2, 5));
    }
}
