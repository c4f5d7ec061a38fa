package dev.ritz.cli;

import dev.ritz.graph.Graph;
import dev.ritz.io.GraphCollections;
import dev.ritz.io.GraphCollections.Member;
import dev.ritz.io.output.EmbeddedGraphs;
import dev.ritz.io.output.Format;
import dev.ritz.model.Settings;
import dev.ritz.signrank.Embedder;
import dev.ritz.signrank.Fit;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import dev.ritz.web.report.EmbeddingsReport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "embed",
        description = "Find the smallest vectors that reproduce every link and non-link.",
        footer =
                "Writes JSON, a row for each node (CSV, TSV, xlsx), a summary (table), or with --out FILE.npy an array.")
final class EmbedCommand implements Runnable {
    private final SettingOptions options = new SettingOptions();

    @Parameters(paramLabel = "GRAPHS", description = "A graph, a TU folder or a graph6 file.")
    private String graphs;

    @Option(names = "--model", paramLabel = "NAME", description = "signed (default), gae, vgae, cgae, dgae or mgae.")
    private String model = Embedder.SIGNED;

    @Option(names = "--min-nodes", paramLabel = "N", description = "Skip graphs with fewer nodes than this.")
    private int minNodes;

    @Mixin
    private InputOptions input;

    @Mixin
    private OutputOptions output;

    @Mixin
    private ReportOption report;

    @Mixin
    private RunOptions running;

    @Spec
    void addSettings(CommandSpec self) {
        Map<String, Settings> models = new LinkedHashMap<>();
        Embedder.modelNames()
                .forEach(name -> models.put(name, Embedder.named(name).settings()));
        options.addTo(self, models, setting -> true);
    }

    @Override
    public void run() {
        report.check(output);
        Embedder embedder = embedder();
        Job job = running.job();
        List<Member> members = read(job.progress());
        members.forEach(member -> running.host().seen(member.network()));
        List<Embedder.Result> results = embedder.embedAll(
                members.stream().map(member -> member.network().graph()).toList(), job);
        EmbeddedGraphs embedded = new EmbeddedGraphs(members, results);
        if (output.wantsArray()) {
            output.writeBytes(embedded::writeArray);
            output.offer(embedded::vectors, null);
        } else if (output.format() == Format.JSON) {
            output.writeDocument(embedded.document());
            output.offer(embedded::vectors, null);
        } else {
            output.write(output.format() == Format.TABLE ? embedded.summary() : embedded.vectors());
        }
        report.write(title -> EmbeddingsReport.of(title, model, members, results));
        noteFailures(results.stream().map(Embedder.Result::fit).toList(), job.progress());
    }

    private Embedder embedder() {
        if (options.chosen().containsKey("dim") && options.chosen().containsKey("max-dim")) {
            throw new BadInputException("--dim fits one size and --max-dim limits a search; give only one of them.");
        }
        Embedder named = Embedder.named(model);
        return named.with(named.settings().chooseAll(options.chosen()));
    }

    private List<Member> read(Progress progress) {
        List<Member> all = GraphCollections.read(graphs, input.toReadOptions(progress));
        List<Member> kept = all.stream()
                .filter(member -> member.network().graph().nodeCount() >= minNodes)
                .toList();
        if (kept.isEmpty()) {
            throw new BadInputException(
                    "No graph in " + graphs + " has " + minNodes + " nodes or more; lower --min-nodes.");
        }
        if (kept.size() < all.size()) {
            progress.note("Kept " + kept.size() + " of " + all.size() + " graphs: those with at least " + minNodes
                    + " nodes.");
        }
        if (kept.stream().map(member -> member.network().graph()).anyMatch(Graph::directed)) {
            progress.note("A pair has one score, so a link in either direction counts as a link.");
        }
        return kept;
    }

    private void noteFailures(List<Fit> fits, Progress progress) {
        long failures = fits.stream().filter(fit -> !fit.faithful()).count();
        if (failures > 0) {
            progress.note("No faithful embedding was found"
                    + (fits.size() == 1 ? "" : " for " + failures + " of " + fits.size() + " graphs")
                    + "; the best is given (wrong pairs: "
                    + fits.stream().mapToLong(Fit::wrongPairs).sum() + "). Raise "
                    + (options.chosen().containsKey("dim") ? "--dim" : "--max-dim") + " or --tries.");
        }
    }
}
