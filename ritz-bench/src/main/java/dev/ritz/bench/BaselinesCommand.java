package dev.ritz.bench;

import dev.ritz.catalog.Catalog;
import dev.ritz.evaluate.Evaluation;
import dev.ritz.evaluate.Protocol;
import dev.ritz.evaluate.Result;
import dev.ritz.evaluate.Sample;
import dev.ritz.graph.Network;
import dev.ritz.model.Trainer;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.support.Spelling;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Table 1 of the LLwLC paper, with every model trained here on the same splits. */
@Command(
        name = "baselines",
        description = "Every model on the citation graphs under one protocol, beside the LLwLC paper's Table 1.",
        showDefaultValues = true)
final class BaselinesCommand implements Runnable {
    private static final String METRIC = "hits@100";
    private static final List<String> CITATION_GRAPHS = List.of("cora", "citeseer", "pubmed");

    /** Hits@100 on those graphs, from Table 1; those of ncn and ncnc are from Wang, Yang and Zhang (2024). */
    private static final Map<String, List<Double>> PUBLISHED = Map.ofEntries(
            Map.entry("cn", List.of(33.92, 29.79, 23.13)),
            Map.entry("aa", List.of(39.85, 35.19, 27.38)),
            Map.entry("ra", List.of(41.07, 33.56, 27.03)),
            Map.entry("gcn", List.of(66.79, 67.08, 53.02)),
            Map.entry("sage", List.of(55.02, 57.01, 39.66)),
            Map.entry("neo-gnn", List.of(80.42, 84.67, 73.93)),
            Map.entry("seal", List.of(81.71, 83.89, 75.54)),
            Map.entry("nbfnet", List.of(71.65, 74.07, 58.73)),
            Map.entry("buddy", List.of(88.00, 92.93, 74.10)),
            Map.entry("ncn", List.of(89.05)),
            Map.entry("ncnc", List.of(89.65, 93.47, 81.29)),
            Map.entry("llwlc", List.of(91.44, 93.40, 83.10)));

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "DATA", description = "A folder with a folder for each data set.")
    private Path data = Path.of("");

    @Option(names = "--data-sets", split = ",", description = "The columns.")
    private List<String> dataSets = CITATION_GRAPHS;

    @Option(names = "--models", split = ",", description = "The rows.")
    private List<String> models = Catalog.names();

    @Option(names = "--protocol", description = "How the links are split.")
    private String protocol = Protocol.BUDDY.toString();

    @Option(names = "--seeds", description = "How many splits, from seed 0.")
    private int seeds = 3;

    @Option(names = "--threads", description = "Worker threads; they change the time alone.")
    private int threads = 1;

    @Override
    public void run() {
        List<Trainer> trainers = models.stream().map(Catalog::named).toList();
        Protocol splitting = Protocol.named(protocol);
        List<Network> networks =
                dataSets.stream().map(name -> DataSets.read(data, name)).toList();
        System.out.printf(
                Locale.ROOT,
                "Hits@100, mean ± sd over %d seeds (published); protocol %s; process CPU seconds a seed, --threads %d.%n%n",
                seeds,
                splitting,
                threads);
        Markdown out = new Markdown(spec.commandLine().getOut());
        out.row("Model", dataSets.stream().flatMap(name -> Stream.of(name, "CPU s", "Parameters")));
        out.row("---", dataSets.stream().flatMap(name -> Stream.of("---", "---:", "---:")));
        for (Trainer model : trainers) {
            out.row(
                    "`" + model.name() + "`",
                    IntStream.range(0, dataSets.size())
                            .boxed()
                            .flatMap(i -> cells(model, dataSets.get(i), networks.get(i), splitting)));
        }
    }

    private Stream<String> cells(Trainer model, String dataSet, Network network, Protocol splitting) {
        Duration before = CpuTime.ofProcess();
        Result result = Evaluation.of(model)
                .withSeeds(0, seeds)
                .withMetric(METRIC)
                .run(network, splitting, new Job(threads, Progress.SILENT))
                .result(model.name());
        double seconds = CpuTime.ofProcess().minus(before).toMillis() / 1000.0 / seeds;
        if (result.objection() != null) {
            return Stream.of(result.objection().spelled(Spelling.OPTION) + published(model, dataSet), "", "");
        }
        Sample hits = result.test(METRIC);
        String spread = seeds > 1 ? String.format(Locale.ROOT, " ± %.1f", hits.sd()) : "";
        return Stream.of(
                String.format(Locale.ROOT, "%.1f%s%s", hits.mean(), spread, published(model, dataSet)),
                String.format(Locale.ROOT, "%.1f", seconds),
                String.format(Locale.ROOT, "%,d", result.parameters()));
    }

    private static String published(Trainer model, String dataSet) {
        List<Double> figures = PUBLISHED.getOrDefault(model.name(), List.of());
        int column = CITATION_GRAPHS.indexOf(dataSet);
        return column < 0 || column >= figures.size() ? "" : String.format(Locale.ROOT, " (%.2f)", figures.get(column));
    }
}
