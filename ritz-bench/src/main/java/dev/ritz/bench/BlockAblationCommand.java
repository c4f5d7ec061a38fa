package dev.ritz.bench;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.store.ModelFile;
import dev.ritz.suggest.Predictor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "block-ablation",
        description = "What the LLwLC block of Ritz 0.1.0's default model is worth on the validation links of ablation."
                + " That release trains on the links and their times, and its model then answers with and without the"
                + " block, which only corrects the scores of a network that was trained before it.")
final class BlockAblationCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DATA", description = "The data folder.")
    private Path data;

    @Option(names = "--sets", split = ",", required = true)
    private List<String> sets = List.of();

    @Option(names = "--ritz", required = true, description = "The launcher of Ritz 0.1.0.")
    private Path launcher = Path.of("");

    @Option(names = "--seed")
    private long seed;

    @Mixin
    private GraphKinds kinds = new GraphKinds();

    @Override
    public Integer call() throws IOException, InterruptedException {
        System.out.println("set,metric,all,block");
        for (String set : sets) {
            Holdout holdout = ValidationLinks.of(kinds.read(data, set), seed).holdout();
            Predictor model = train(holdout.visible().graph());
            ValidationLinks links = new ValidationLinks(renumbered(holdout, model), seed);
            Trainer with = model.fit().trainer();
            Trainer without = with.with(with.settings().choose("inputs", "no-block"));
            for (Task task : List.of(Task.SCORE, Task.SUGGEST)) {
                Weights weights = model.fit().weights(task);
                double all = links.measure(with, weights, task);
                double change = links.measure(without, weights, task) - all;
                System.out.printf(Locale.ROOT, "%s,%s,%.2f,%+.2f%n", set, ValidationLinks.metricOf(task), all, change);
            }
        }
        return 0;
    }

    /** Nodes are named by their numbers. */
    private Predictor train(Graph graph) throws IOException, InterruptedException {
        boolean timed = graph.values().timed();
        List<String> rows = new ArrayList<>(List.of(timed ? "source,target,time" : "source,target"));
        for (int link = 0; link < graph.linkCount(); link++) {
            rows.add(graph.links().source(link) + "," + graph.links().target(link)
                    + (timed ? "," + (long) graph.values().firstTime(link) : ""));
        }
        Path links = Files.write(Files.createTempFile("links", ".csv"), rows);
        Path file = Files.createTempFile("model", ".ritz");
        try {
            List<String> command = new ArrayList<>(List.of(
                    launcher.toString(), "train", links.toString(), "--out=" + file, "--seed=" + seed, "--threads=1"));
            command.addAll(graph.directed() ? List.of("--directed") : List.of());
            command.addAll(graph.twoSided() ? List.of("--bipartite") : List.of());
            Process process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            if (process.waitFor() != 0) {
                throw new IOException(String.join(" ", command) + " failed");
            }
            return ModelFile.read(file);
        } finally {
            Files.delete(links);
            Files.delete(file);
        }
    }

    /** The same links in the model's own numbering, but for those with an end that it never saw. */
    private static Holdout renumbered(Holdout holdout, Predictor model) {
        Network network = model.network();
        IntUnaryOperator number =
                node -> network.names().find(holdout.visible().graph().nodes().side(node), "" + node);
        Pairs.Builder hidden = new Pairs.Builder();
        for (int i = 0; i < holdout.hidden().size(); i++) {
            int source = number.applyAsInt(holdout.hidden().source(i));
            int target = number.applyAsInt(holdout.hidden().target(i));
            if (source >= 0 && target >= 0) {
                hidden.add(source, target);
            }
        }
        return new Holdout(
                View.of(network).with(model.tables()), network.graph().canonical(hidden.build()));
    }
}
