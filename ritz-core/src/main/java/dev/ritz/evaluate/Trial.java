package dev.ritz.evaluate;

import dev.ritz.graph.Pairs;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One split with its test sets, on which contenders are run. */
final class Trial {
    private final Evaluation evaluation;
    private final Split split;
    private final TestSet test;

    /** Where variants are compared: the split itself, unless it has no validation links. */
    private final Split tuning;

    private final @Nullable TestSet validation;

    /**
     * What one contender did.
     *
     * @param validation each metric, from 0 to 1
     * @param parameters null for another program's scores
     */
    record Run(
            TestSet.Scores test,
            Map<String, Double> validation,
            double seconds,
            @Nullable Long parameters) {}

    Trial(Evaluation evaluation, Split split) {
        this.evaluation = evaluation;
        this.split = split;
        Questions own = split.validation();
        test = testSet(split.atTest(), split.test(), own == null ? Pairs.NONE : own.links());
        tuning = evaluation.contenders().stream().anyMatch(Trial::isVariant) ? split.forTuning() : split;
        Questions questions = tuning.validation();
        validation = questions == null ? null : testSet(tuning.training(), questions, Pairs.NONE);
    }

    private static boolean isVariant(Contender contender) {
        return contender.variantOf().isPresent();
    }

    private TestSet testSet(View view, Questions questions, Pairs known) {
        if (!questions.ranked() && evaluation.mostSources() != Integer.MAX_VALUE) {
            throw new BadInputException(
                    Message.of("{sources} samples the nodes to rank for, so it needs {protocol} ranking."));
        }
        Set<String> among = evaluation.among();
        if (!questions.ranked() && among != null) {
            throw new BadInputException(
                    Message.of("{among} and {where} choose the nodes to rank, so they need {protocol} ranking."));
        }
        IntPredicate catalogue =
                node -> among == null || among.contains(split.names().name(node));
        return questions.ranked()
                ? new RankingTestSet(view, questions.links(), known, catalogue, evaluation, split.seed())
                : new PairTestSet(view, questions, evaluation.cutoffs());
    }

    /** The test metric of this name, or without one the usual metric. */
    String testMetric(@Nullable String wanted) {
        if (wanted != null && !test.metrics().contains(wanted)) {
            throw new BadInputException(Message.of(
                    "This split gives no %s; {metric} takes %s, and {top} sets the numbers after @.",
                    wanted, String.join(", ", test.metrics())));
        }
        String usual = split.protocol() == Protocol.NEAR && !split.test().perLink() ? "auc" : test.mainMetric();
        return wanted == null ? usual : wanted;
    }

    /** The metric of this name, unless the validation links are too few for it. */
    String validationMetric(String wanted) {
        return validation == null || validation.metrics().contains(wanted) ? wanted : validation.mainMetric();
    }

    Optional<Message> objection(Contender contender) {
        return contender
                .objection(split)
                .or(() -> trainsTwice(contender) ? contender.objection(tuning) : Optional.empty());
    }

    /**
     * Without validation links of the split's own, a variant is trained once without some training links, to be
     * validated on them, and once with all, so that its test figures are those of the protocol.
     */
    private boolean trainsTwice(Contender contender) {
        return isVariant(contender) && split.validation() == null;
    }

    Run run(Contender contender, Job job) {
        Map<String, Double> validated =
                trainsTwice(contender) ? validate(contender.prepare(tuning, job), job) : Map.of();
        long start = System.nanoTime();
        Contender.Entry entry = contender.prepare(split, job);
        TestSet.Scores scores = test.evaluate(entry, job);
        double seconds = (System.nanoTime() - start) / 1e9;
        if (split.validation() != null && entry.validates()) {
            validated = validate(entry, job);
        }
        return new Run(scores, validated, seconds, entry.parameters().orElse(null));
    }

    private Map<String, Double> validate(Contender.Entry entry, Job job) {
        return Objects.requireNonNull(validation).evaluate(entry, job).shares();
    }
}
