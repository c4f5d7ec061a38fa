package dev.ritz.cli;

import dev.ritz.expressivity.ConstraintFamily;
import dev.ritz.expressivity.Distinguisher;
import dev.ritz.expressivity.Groups;
import dev.ritz.expressivity.WeisfeilerLeman;
import dev.ritz.graph.Graph;
import dev.ritz.io.GraphCollections;
import dev.ritz.io.output.Rows;
import dev.ritz.model.Setting;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.support.BadInputException;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "distinguish",
        description = "Count the pairs of graphs that their bases tell apart, beside the 1-WL test.",
        footer = "JSON also lists the graphs that look alike, numbered from 1.")
final class DistinguishCommand implements Runnable {
    private static final String DELETION = "vertex-deleted";

    @Parameters(paramLabel = "FILE.g6", description = "Graphs in graph6, one a line.")
    private Path file;

    @Option(names = "--consecutive", description = "Compare graphs 1 and 2, 3 and 4 and so on, not all pairs.")
    private boolean consecutive;

    @Option(
            names = "--constraints",
            paramLabel = "KIND",
            description = "neumann (default), neumann-pointwise, neumann-layers, vertex-deleted or none.")
    private String constraints = "neumann";

    @Option(names = "--hops", paramLabel = "N", description = "Radius around a link (default: 2).")
    private String hops = String.valueOf(Distinguisher.HOPS);

    @Option(names = "--eigenpairs", paramLabel = "N", description = "Ritz values of a link (default: 10).")
    private String eigenpairs = String.valueOf(Distinguisher.STEPS);

    @Mixin
    private OutputOptions output;

    @Mixin
    private RunOptions running;

    record Document(
            int graphs,
            String constraints,
            long pairs,
            long distinguished,
            long distinguishedByWl,
            List<List<Integer>> alike) {}

    @Override
    public void run() {
        Job job = running.job();
        Distinguisher basis =
                new Distinguisher(family(job.progress()), Setting.HOPS.parse(hops), Llwlc.EIGENPAIRS.parse(eigenpairs));
        List<Graph> graphs = GraphCollections.readGraph6(file);
        if (graphs.size() < 2) {
            throw new BadInputException(file + " has only one graph, so there is no pair to tell apart.");
        }
        Groups byBasis = consecutive ? basis.groupInPairs(graphs, job) : basis.group(graphs, job);
        Groups byWl = WeisfeilerLeman.group(graphs);
        long pairs = consecutive ? graphs.size() / 2 : Groups.pairsOf(graphs.size());
        Document result = new Document(
                graphs.size(),
                constraints,
                pairs,
                pairs - byBasis.pairsAlike(),
                pairs - (consecutive ? byWl.inPairs() : byWl).pairsAlike(),
                byBasis.alike().stream()
                        .map(group -> group.stream().map(index -> index + 1).toList())
                        .toList());
        output.write(
                new Rows(
                        List.of("test", "pairs", "distinguished"),
                        List.of(
                                Rows.row(constraints, pairs, result.distinguished()),
                                Rows.row("1-WL", pairs, result.distinguishedByWl()))),
                result);
    }

    private ConstraintFamily family(Progress progress) {
        ConstraintRule rule = Llwlc.CONSTRAINTS.parse(constraints.equals(DELETION) ? DELETION + ":1" : constraints);
        if (!rule.random()) {
            return ConstraintFamily.of(rule);
        }
        if (!constraints.equals(DELETION)) {
            progress.note("A random choice would tell a graph from its own copy, so every single deletion is taken.");
        }
        return ConstraintFamily.everyDeletion(1);
    }
}
