package dev.ritz.bench;

import dev.ritz.graph.Side;
import dev.ritz.io.ReadOptions;
import dev.ritz.model.Trainer;
import dev.ritz.model.plus.Inputs;
import dev.ritz.model.plus.LlwlcPlus;
import dev.ritz.suggest.Fit;
import dev.ritz.suggest.Training;
import dev.ritz.support.Job;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "ablation",
        description = "What each input of the default model is worth: recall@10 on a hidden tenth of the links, and the"
                + " CPU seconds of the one thread that trains and answers.")
final class AblationCommand implements Runnable {
    private static final int SOURCES = 2_000;

    @Parameters(paramLabel = "DATA", description = "The data folder.")
    private Path data;

    @Option(names = "--sets", split = ",", description = "Default: ${DEFAULT-VALUE}.")
    private List<String> sets = List.of("usair", "celegans", "power", "cora", "yeast", "pb", "movielens");

    @Option(names = "--bipartite", split = ",", description = "The sets with two sides. Default: ${DEFAULT-VALUE}.")
    private List<String> twoSided = List.of("movielens", "gowalla");

    @Option(names = "--seed")
    private long seed;

    @Override
    public void run() {
        System.out.println("set,inputs,recall@10,seconds");
        for (String set : sets) {
            ReadOptions options = ReadOptions.defaults().withBipartite(twoSided.contains(set));
            HiddenTenth split = HiddenTenth.of(DataSets.read(data, set, options), seed);
            for (Inputs inputs : List.of(Inputs.ALL, Inputs.NO_BLOCK, Inputs.NO_DECODER, Inputs.NO_EVIDENCE)) {
                double start = threadSeconds();
                Trainer model = LlwlcPlus.defaults().withSeed(seed).with(LlwlcPlus.INPUTS, inputs);
                Training training = new Training(split.shown(), model, Job.SERIAL);
                Fit fit = training.toSuggest(Side.SOURCE);
                double recall = split.recall(training.predictor(fit), SOURCES, Job.SERIAL);
                System.out.printf(Locale.ROOT, "%s,%s,%.1f,%.1f%n", set, inputs, 100 * recall, threadSeconds() - start);
            }
        }
    }

    private static double threadSeconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
    }
}
