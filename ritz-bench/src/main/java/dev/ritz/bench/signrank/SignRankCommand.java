package dev.ritz.bench.signrank;

import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.io.GraphCollections;
import dev.ritz.io.GraphCollections.Member;
import dev.ritz.io.ReadOptions;
import dev.ritz.model.Setting;
import dev.ritz.signrank.Embedder;
import dev.ritz.signrank.Lattices;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The least dimensions that each model reaches with equal effort, on small graphs and on the poster's collections. */
@Command(
        name = "sign-rank",
        description = "The dimensions that each model needs to reproduce a grid, molecules and proteins exactly.",
        showDefaultValues = true)
public final class SignRankCommand implements Callable<Integer> {
    /** Where the poster gives up. */
    static final int MOST_DIMENSIONS = 80;

    private static final List<String> MODELS = List.of("signed", "dgae", "mgae", "gae");
    private static final List<String> SLOW_MODELS = List.of("mgae", "gae");
    private static final List<Source> SOURCES = List.of(
            new Source("QM9_large", 28),
            new Source("ZINC_large", 37),
            new Source("ENZYMES", 41),
            new Source("PROTEINS", 61));

    @Parameters(
            paramLabel = "DATA",
            description = "A folder with the TU folders QM9_large, ZINC_large, ENZYMES and PROTEINS.")
    private Path data;

    @Option(
            names = "--sample",
            description = "Graphs of each collection for gae and mgae, drawn by the seed (default: all).")
    private @Nullable Integer sample;

    @Option(names = "--tries", description = "Fits that must fail before a size is given up, for every model.")
    private int tries = 2;

    @Option(names = "--seed", description = "Seed of the sample and the fits.")
    private long seed;

    @Option(names = "--threads", description = "Graphs to fit at once.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--journal",
            description = "A file that keeps each graph's result, so that a stopped run can go on.")
    private @Nullable Path journalFile;

    @Option(names = "--figures", description = "A folder for sign-rank-dimensions.svg and sign-rank-examples.svg.")
    private @Nullable Path figures;

    private record Source(String folder, int leastNodes) {}

    @Override
    public Integer call() throws IOException {
        Journal journal = new Journal(journalFile);
        List<List<Member>> collections = SOURCES.stream().map(this::read).toList();
        printSmallGraphs(journal);

        System.out.println(
                "\n| Collection | Model | Graphs | Faithful | Within 10 | Least | Median | Most | Median bound |");
        System.out.println("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
        List<Series> all = new ArrayList<>();
        for (int i = 0; i < SOURCES.size(); i++) {
            for (String model : MODELS) {
                Series series = run(journal, SOURCES.get(i).folder(), model, collections.get(i));
                System.out.println(series.tableRow());
                all.add(series);
            }
        }
        if (figures != null) {
            Files.createDirectories(figures);
            Files.writeString(figures.resolve("sign-rank-dimensions.svg"), DimensionsFigure.draw(all));
            Files.writeString(figures.resolve("sign-rank-examples.svg"), ExamplesFigure.draw());
        }
        return 0;
    }

    private List<Member> read(Source source) {
        return GraphCollections.read(data.resolve(source.folder()), ReadOptions.defaults()).stream()
                .filter(member -> member.network().graph().nodeCount() >= source.leastNodes())
                .sorted(Comparator.comparingLong(member -> Hashing.of(seed, member.name())))
                .toList();
    }

    private void printSmallGraphs(Journal journal) {
        System.out.println("| Graph | Bound | " + String.join(" | ", Embedder.modelNames()) + " |");
        System.out.println("| --- ".repeat(2 + Embedder.modelNames().size()) + "|");
        printSmallGraph(journal, "3x3x3x3 grid", Lattices.grid(3, 4));
        printSmallGraph(journal, "cycle of 12", linking(12, node -> (node + 1) % 12, 12));
        printSmallGraph(journal, "star of 20 leaves", linking(20, node -> 20, 21));
    }

    /** Links each of the first {@code links} nodes to a partner. */
    private static Graph linking(int links, IntUnaryOperator partner, int nodes) {
        GraphBuilder graph = new GraphBuilder(Nodes.numbered(nodes), false);
        IntStream.range(0, links).forEach(node -> graph.add(node, partner.applyAsInt(node)));
        return graph.build();
    }

    private void printSmallGraph(Journal journal, String name, Graph graph) {
        List<Outcome> outcomes = Embedder.modelNames().stream()
                .map(model -> outcome(journal, name, model, graph))
                .toList();
        System.out.printf(
                Locale.ROOT,
                "| %s | %d | %s |%n",
                name,
                outcomes.get(0).bound(),
                String.join(" | ", outcomes.stream().map(Outcome::describe).toList()));
    }

    private Series run(Journal journal, String collection, String model, List<Member> shuffled) {
        int count = sample != null && SLOW_MODELS.contains(model) ? Math.min(sample, shuffled.size()) : shuffled.size();
        List<Outcome> outcomes = new Job(threads, Progress.SILENT).map(count, i -> {
            Member member = shuffled.get(i);
            return outcome(
                    journal,
                    collection + " " + member.name(),
                    model,
                    member.network().graph());
        });
        return new Series(collection, model, outcomes, shuffled.size());
    }

    private Outcome outcome(Journal journal, String name, String model, Graph graph) {
        Embedder named = Embedder.named(model);
        Embedder embedder = named.with(Setting.SEED, seed)
                .with(Embedder.TRIES, tries)
                .with(Embedder.MAX_DIMENSION, MOST_DIMENSIONS / named.columnsPerDimension());
        return journal.recallOr(
                name + " " + model + " " + embedder.settings(), () -> Outcome.of(embedder.embed(graph, Job.SERIAL)));
    }
}
