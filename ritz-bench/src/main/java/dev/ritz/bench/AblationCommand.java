package dev.ritz.bench;

import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.extractors.Extractors;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.support.Job;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "ablation",
        description = "What each feature extractor of the default model is worth on validation links: the change when"
                + " the model is trained without it, or with a Lanczos layer added. The change from other seeds of"
                + " training shows the noise. Seconds are the CPU time of the one thread that trains and answers.")
final class AblationCommand implements Runnable {
    /** Extractors that the default model does not have. */
    private static final List<FeatureExtractor> OTHERS = List.of(new SourceLanczos(false), new SourceLanczos(true));

    @Parameters(paramLabel = "DATA", description = "The data folder.")
    private Path data;

    @Option(names = "--sets", split = ",", required = true)
    private List<String> sets = List.of();

    @Option(
            names = "--change",
            split = ",",
            description = "Extractors to leave out in turn, by id; a+b leaves out both. lanczos and constrained-lanczos"
                    + " are added instead. Default: each of the model's own.")
    private List<String> changes =
            Extractors.all().stream().map(FeatureExtractor::id).toList();

    @Option(names = "--tasks", split = ",", description = "Default: ${DEFAULT-VALUE}.")
    private List<Task> tasks = List.of(Task.SCORE, Task.SUGGEST);

    @Option(names = "--seed")
    private long seed;

    @Option(names = "--seeds", description = "How many trainings each figure is the mean of. Default: 1.")
    private int seeds = 1;

    @Mixin
    private GraphKinds kinds = new GraphKinds();

    @Override
    public void run() {
        System.out.println("set,metric,all,seconds,other seeds," + String.join(",", changes));
        for (String set : sets) {
            ValidationLinks links = ValidationLinks.of(kinds.read(data, set), seed);
            tasks.forEach(task -> printRow(set, links, task));
        }
    }

    /** A cell is empty where the change leaves the plan as it is. */
    private void printRow(String set, ValidationLinks links, Task task) {
        LlwlcPlus whole = LlwlcPlus.defaults();
        long start = CpuTime.threadNanos();
        double all = measure(whole, links, task, seed);
        double seconds = (CpuTime.threadNanos() - start) / 1e9 / seeds;
        System.out.printf(Locale.ROOT, "%s,%s,%.2f,%.1f", set, ValidationLinks.metricOf(task), all, seconds);
        System.out.printf(Locale.ROOT, ",%+.2f", measure(whole, links, task, seed + seeds) - all);
        for (String ids : changes) {
            LlwlcPlus changed = changed(List.of(ids.split("\\+")));
            boolean same = idsIn(changed, links, task).equals(idsIn(whole, links, task));
            System.out.print(
                    same ? "," : String.format(Locale.ROOT, ",%+.2f", measure(changed, links, task, seed) - all));
        }
        System.out.println();
    }

    private static List<String> idsIn(LlwlcPlus model, ValidationLinks links, Task task) {
        return model.plan(links.visible(), task).steps().stream()
                .map(step -> step.extractor().id())
                .toList();
    }

    private static LlwlcPlus changed(List<String> ids) {
        Stream<FeatureExtractor> kept = Extractors.all().stream().filter(one -> !ids.contains(one.id()));
        Stream<FeatureExtractor> added = OTHERS.stream().filter(one -> ids.contains(one.id()));
        return new LlwlcPlus(
                LlwlcPlus.defaults().settings(), Stream.concat(kept, added).toList());
    }

    private double measure(Trainer model, ValidationLinks links, Task task, long firstSeed) {
        return LongStream.range(firstSeed, firstSeed + seeds)
                .mapToObj(model::withSeed)
                .mapToDouble(seeded ->
                        links.measure(seeded, seeded.train(new TrainingData(links.visible(), task), Job.SERIAL), task))
                .average()
                .orElseThrow();
    }
}
