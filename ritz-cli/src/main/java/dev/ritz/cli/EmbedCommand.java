package dev.ritz.cli;

import dev.ritz.graph.Graph;
import dev.ritz.io.GraphCollections;
import dev.ritz.io.GraphCollections.Member;
import dev.ritz.io.output.EmbeddedGraphs;
import dev.ritz.io.output.Format;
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
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "embed",
        description = "Find the smallest vectors that reproduce every link and non-link.",
        footer =
                "Writes JSON, a row for each node (CSV, TSV, xlsx), a summary (table), or with --out FILE.npy an array.")
final class EmbedCommand implements Runnable {
    private final Map<String, String> chosen = new LinkedHashMap<>();

    @Parameters(paramLabel = "GRAPHS", description = "A graph, a TU folder or a graph6 file.")
    private String graphs;

    @Option(names = "--model", paramLabel = "NAME", description = "signed (default), gae, vgae, cgae, dgae or mgae.")
    private String model = Embedder.SIGNED;

    @Option(names = "--dim", paramLabel = "N", description = "Fit this latent dimension, instead of the least.")
    void dimension(String text) {
        chosen.put("dim", text);
    }

    @Option(names = "--max-dim", paramLabel = "N", description = "Give up at this latent dimension (default: 128).")
    void maxDimension(String text) {
        chosen.put("max-dim", text);
    }

    @Option(
            names = "--tries",
            paramLabel = "N",
            description = "Fits that must fail before a size is given up (default: 4 for signed, else 2).")
    void tries(String text) {
        chosen.put("tries", text);
    }

    @Option(names = "--encoders", paramLabel = "N", description = "mgae: number of encoders (default: 2).")
    void encoders(String text) {
        chosen.put("encoders", text);
    }

    @Option(names = "--no-node-scales", description = "mgae: leave out the diagonals that scale each node.")
    void noNodeScales(boolean off) {
        chosen.put("node-scales", String.valueOf(!off));
    }

    @Option(names = "--seed", paramLabel = "N", description = "Seed of all that is random (default: 0).")
    void seed(String text) {
        chosen.put("seed", text);
    }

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

    @Override
    public void run() {
        report.check(output);
        Embedder embedder = embedder();
        Job job = running.job();
        List<Member> members = read(job.progress());
        List<Embedder.Result> results = embedder.embedAll(
                members.stream().map(member -> member.network().graph()).toList(), job);
        EmbeddedGraphs embedded = new EmbeddedGraphs(members, results);
        if (output.wantsArray()) {
            output.writeBytes(embedded::writeArray);
        } else if (output.format() == Format.JSON) {
            output.writeDocument(embedded.document());
        } else {
            output.write(output.format() == Format.TABLE ? embedded.summary() : embedded.vectors());
        }
        report.write(title -> EmbeddingsReport.of(title, model, members, results));
        noteFailures(results.stream().map(Embedder.Result::fit).toList(), job.progress());
    }

    private Embedder embedder() {
        if (chosen.containsKey("dim") && chosen.containsKey("max-dim")) {
            throw new BadInputException("--dim fits one size and --max-dim limits a search; give only one of them.");
        }
        Embedder named = Embedder.named(model);
        return named.with(named.settings().chooseAll(chosen));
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
                    + (chosen.containsKey("dim") ? "--dim" : "--max-dim") + " or --tries.");
        }
    }
}
