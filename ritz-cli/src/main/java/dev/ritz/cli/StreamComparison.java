package dev.ritz.cli;

import dev.ritz.evaluate.StreamEvaluation;
import dev.ritz.evaluate.StreamEvaluation.Figures;
import dev.ritz.graph.Network;
import dev.ritz.io.output.Rows;
import dev.ritz.model.Trainer;
import dev.ritz.support.Job;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** What {@code evaluate} does with the protocol {@code stream}: a row for each model, with its means over the seeds. */
final class StreamComparison {
    private static final List<String> FOR_SPLITS = List.of(
            "--scores",
            "--split",
            "--heart",
            "--validation-visible",
            "--vary",
            "--metric",
            "--sources",
            "--among",
            "--where",
            "--report",
            "--top",
            "--type",
            "--cut",
            "--latest");

    private StreamComparison() {}

    static void refuseOptionsForSplits(CommandSpec command) {
        UnusedOptions.refuse(command, FOR_SPLITS, name -> name + " does not apply to the protocol stream.");
    }

    static Rows run(Network network, List<Trainer> trainers, List<Long> seeds, int batch, Job job) {
        trainers.forEach(StreamEvaluation::forRepeats);
        StreamEvaluation stream = new StreamEvaluation(network, batch);
        job.progress()
                .note("The last 15% of the events in batches of " + batch
                        + ", ranked among all targets, in percent; seeds " + seeds + ".");
        return new Rows(
                List.of("model", "events", "mrr", "hits@1", "hits@10"),
                trainers.stream()
                        .map(trainer -> {
                            List<Figures> runs = seeds.stream()
                                    .limit(trainer.learns() ? seeds.size() : 1)
                                    .map(seed -> stream.run(trainer.withSeed(seed), job))
                                    .toList();
                            return Rows.row(
                                    trainer.name(),
                                    runs.get(0).events(),
                                    mean(runs, Figures::mrr),
                                    mean(runs, Figures::hitsAt1),
                                    mean(runs, Figures::hitsAt10));
                        })
                        .toList());
    }

    private static @Nullable BigDecimal mean(List<Figures> runs, ToDoubleFunction<Figures> figure) {
        return Rows.rounded(runs.stream().mapToDouble(figure).average().orElseThrow(), 2);
    }
}
