package dev.ritz.bench;

import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.sampling.View;
import dev.ritz.suggest.LazyPredictor;
import dev.ritz.suggest.Need;
import dev.ritz.suggest.Predictor;
import dev.ritz.suggest.Training;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "transfer",
        description = "What --graph loses: recall@10 on a hidden tenth of the links, for models trained on the rest, on"
                + " an older version of it, and on a different graph. Features are left out.")
final class TransferCommand implements Runnable {
    /** The older version lacks this share of the links. */
    private static final double GROWTH = 0.3;

    @Parameters(paramLabel = "DATA", description = "The data folder.")
    private Path data;

    @Option(names = "--set", description = "Default: ${DEFAULT-VALUE}.")
    private String set = "usair";

    @Option(names = "--other", description = "The different graph. Default: ${DEFAULT-VALUE}.")
    private String other = "celegans";

    @Option(names = "--seed")
    private long seed;

    @Option(names = "--threads")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public void run() {
        HiddenShare split = HiddenShare.of(read(set), seed);
        Network shown = split.shown();
        Graph older = View.of(shown)
                .holdOut(GROWTH, Hashing.of(seed, "older"))
                .visible()
                .graph();
        System.out.println("set,model,trained on,recall@10");
        report("ra", "nothing", shown, split);
        report(Catalog.DEFAULT, "the same graph", shown, split);
        report(Catalog.DEFAULT, "an older version", shown.withGraph(older), split);
        report(Catalog.DEFAULT, other, HiddenShare.of(read(other), seed).shown(), split);
    }

    private Network read(String name) {
        return DataSets.read(data, name).withFeatures(null);
    }

    private void report(String model, String title, Network trainedOn, HiddenShare split) {
        Job job = new Job(threads, Progress.SILENT);
        Predictor predictor = new LazyPredictor(
                        new Training(trainedOn, Catalog.named(model).withSeed(seed), job))
                .on(split.shown(), job)
                .meeting(Need.suggestions(List.of(Side.SOURCE)));
        double recall = split.recall(predictor, Integer.MAX_VALUE, job);
        System.out.printf(Locale.ROOT, "%s,%s,%s,%.1f%n", set, model, title, 100 * recall);
    }
}
