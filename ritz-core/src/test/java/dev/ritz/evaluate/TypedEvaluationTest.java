package dev.ritz.evaluate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Network;
import dev.ritz.model.Trainer;
import dev.ritz.model.typed.TypedBaseline;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.testing.Knowledge;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedEvaluationTest {
    private static TypedEvaluation.Figures overall(Trainer trainer, TypedSplit split) {
        return TypedEvaluation.run(trainer, List.of(0L), seed -> split, List.of(1, 10), Job.onAllCores())
                .get(0);
    }

    /** A random order of 300 nodes has an MRR of 2.1, and 3.3% of the answers in its top 10. */
    @ParameterizedTest
    @CsvSource({"llwlc-plus, false", "llwlc-plus, true", "rules, true", "complex, true"})
    @Tag("slow")
    void randomLinksScoreAsChanceAlsoWhenEachIsListedBothWays(String model, boolean bothWays) {
        TypedEvaluation.Figures found =
                overall(Catalog.named(model), TypedSplit.drawn(Knowledge.random(300, 1_500, bothWays, 0), 0));
        assertThat(found.links()).isBetween(145, 150);
        assertThat(found.mrr()).isBetween(0.7, 4.0);
        assertThat(found.hits().get(1)).isLessThan(7);
    }

    @Test
    void trueAnswersAreFilteredAndUnknownOnesCounted() {
        List<String> notes = new ArrayList<>();
        Progress progress = new Progress() {
            @Override
            public Stage begin(String title, long steps) {
                return done -> {};
            }

            @Override
            public void note(String sentence) {
                notes.add(sentence);
            }
        };
        // Both drugs are answers to the one question about i30.
        Network network = Knowledge.pharmacy("")
                .addTriple("extra", "binds", "g30")
                .addTriple("extra", "worsens", "i31")
                .build();
        List<List<String>> test = List.of(
                List.of("d110", "treats", "i30"), List.of("extra", "treats", "i30"), List.of("nobody", "treats", "i1"));
        TypedEvaluation.Figures found =
                overall(TypedBaseline.rules(), TypedSplit.supplied(network, List.of(), test, progress));
        assertThat(found).isEqualTo(new TypedEvaluation.Figures("rules", "", 2, 100, 0, List.of(100.0, 100.0)));
        assertThat(notes).singleElement().asString().startsWith("Left out 1 of the 3");
    }
}
