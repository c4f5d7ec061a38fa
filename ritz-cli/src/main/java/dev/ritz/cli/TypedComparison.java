package dev.ritz.cli;

import dev.ritz.evaluate.TypedEvaluation;
import dev.ritz.evaluate.TypedSplit;
import dev.ritz.graph.Network;
import dev.ritz.io.output.Rows;
import dev.ritz.model.Trainer;
import dev.ritz.sampling.View;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** What {@code evaluate} does with typed links: filtered ranks, for all types and for each. */
final class TypedComparison {
    private static final List<Integer> USUAL_CUTOFFS = List.of(1, 3, 10);

    /** These belong to the protocols for pairs. */
    private static final List<String> FOR_PAIRS =
            List.of("--scores", "--vary", "--metric", "--sources", "--among", "--where", "--report");

    private TypedComparison() {}

    static void refuseOptionsForPairs(CommandSpec command) {
        UnusedOptions.refuse(
                command,
                FOR_PAIRS,
                name -> name + " does not apply to typed links; leave it out, or add --type-column none.");
    }

    /** A row for each model and type; the type is empty for all together. */
    static Rows run(
            Network network,
            List<Trainer> trainers,
            List<Long> seeds,
            LongFunction<TypedSplit> splits,
            List<Integer> asked,
            Job job) {
        List<Integer> cutoffs = asked.isEmpty() ? USUAL_CUTOFFS : asked;
        if (cutoffs.stream().anyMatch(k -> k > TypedEvaluation.DEPTH)) {
            throw new BadInputException("With typed links, --top is at most " + TypedEvaluation.DEPTH + ".");
        }
        List<TypedEvaluation.Figures> figures = new ArrayList<>();
        for (Trainer trainer : trainers) {
            Optional<Message> objection =
                    trainer.objectionToTraining(TypedEvaluation.viewFor(trainer, View.of(network)));
            if (objection.isPresent() && trainers.size() == 1) {
                throw new BadInputException(objection.get());
            }
            objection.ifPresent(job.progress()::note);
            if (objection.isEmpty()) {
                if (!trainer.usesTypes()) {
                    job.progress().note(trainer.name() + " ignores the types of the links.");
                }
                figures.addAll(TypedEvaluation.run(trainer, seeds, splits, cutoffs, job));
            }
        }
        figures.sort(Comparator.comparing(TypedEvaluation.Figures::type));
        return new Rows(
                Stream.concat(
                                Stream.of("model", "type", "links", "mrr", "mrr_sd"),
                                cutoffs.stream().map(k -> "hits@" + k))
                        .toList(),
                figures.stream().map(TypedComparison::row).toList());
    }

    private static List<@Nullable Object> row(TypedEvaluation.Figures of) {
        List<@Nullable Object> cells = new ArrayList<>(Rows.row(
                of.model(), of.type(), of.links(), Rows.rounded(of.mrr(), 2), Rows.rounded(of.mrrDeviation(), 2)));
        of.hits().forEach(share -> cells.add(Rows.rounded(share, 2)));
        return cells;
    }

    /** For the protocols for pairs. */
    static void noteIgnoredTypes(Network network, Job job) {
        if (network.triples() != null) {
            job.progress().note("This protocol is about pairs, so the types of the links are ignored.");
        }
    }
}
