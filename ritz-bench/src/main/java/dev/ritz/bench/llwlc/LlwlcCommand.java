package dev.ritz.bench.llwlc;

import dev.ritz.bench.Markdown;
import dev.ritz.catalog.Catalog;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints tables of the LLwLC paper as Markdown. */
@Command(
        name = "llwlc",
        description = "The LLwLC paper's tables, beside its figures. Tables named together share their runs.",
        showDefaultValues = true)
public final class LlwlcCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "TABLES",
            description = "Some of 1, 2, 3, 4, 5, audit and tuning, with commas between.")
    private String tables = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "DATA",
            description =
                    "A folder with a folder for each data set; one that is missing is marked as not run. Table 3 needs none.")
    private @Nullable Path data;

    @Option(names = "--data-sets", split = ",", description = "The columns.")
    private List<PaperSet> sets = List.of(PaperSet.values());

    @Option(names = "--seeds", description = "How many runs, from seed 0.")
    private int seeds = 3;

    @Option(names = "--train-share", description = "The share of the links to train on, instead of the paper's.")
    private @Nullable Double trainShare;

    @Option(names = "--threads", description = "Worker threads, except in Table 3; they change the time alone.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--models", split = ",", description = "Table 3: the models to time.")
    private List<String> models = List.of("llwlc", "seal", "buddy", "nbfnet");

    @Option(names = "--nodes", description = "Table 3: the nodes of each graph.")
    private int nodes = 2000;

    @Option(names = "--degrees", split = ",", description = "Table 3: the mean degree of each graph.")
    private List<Integer> degrees = List.of(2, 4, 8, 16);

    @Option(names = "--repeats", description = "Table 3: how often each time is taken.")
    private int repeats = 3;

    @Override
    public void run() {
        if (repeats < 1) {
            throw refusal("--repeats must be at least 1.");
        }
        Markdown out = new Markdown(Objects.requireNonNull(spec).commandLine().getOut());
        List<String> names = Arrays.asList(tables.split(",", -1));
        if (!names.stream().allMatch("3"::equals) && (data == null || !Files.isDirectory(data))) {
            throw refusal("DATA must be a folder of data sets.");
        }
        Experiments experiments = new Experiments(
                Objects.requireNonNullElse(data, Path.of("")), seeds, trainShare, new Job(threads, Progress.SILENT));
        AccuracyTables accuracy = new AccuracyTables(experiments, sets, out);
        List<Runnable> printers = new ArrayList<>();
        for (String name : names) {
            printers.add(
                    switch (name) {
                        case "1" -> accuracy::table1;
                        case "2" -> accuracy::table2;
                        case "3" ->
                            () -> new CostTable(nodes, degrees, repeats, out)
                                    .print(models.stream().map(Catalog::named).toList());
                        case "4" -> accuracy::table4;
                        case "5" -> new SizeTable(experiments, sets, out)::print;
                        case "audit" -> accuracy::audit;
                        case "tuning" -> accuracy::tuning;
                        default -> throw refusal("There is no table named " + name + ".");
                    });
        }
        printers.forEach(Runnable::run);
    }

    private ParameterException refusal(String sentence) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), sentence);
    }
}
