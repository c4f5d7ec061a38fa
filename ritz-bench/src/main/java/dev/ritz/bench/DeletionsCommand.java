package dev.ritz.bench;

import dev.ritz.expressivity.ConstraintFamily;
import dev.ritz.expressivity.Distinguisher;
import dev.ritz.expressivity.Groups;
import dev.ritz.expressivity.WeisfeilerLeman;
import dev.ritz.graph.Graph;
import dev.ritz.io.GraphCollections;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Theorem 2 of the LLwLC paper, measured: does vertex deletion tell apart all connected graphs on 8 nodes? */
@Command(name = "deletions", description = "How many of the connected graphs on 8 nodes vertex deletion tells apart.")
final class DeletionsCommand implements Runnable {
    @Parameters(paramLabel = "DATA", description = "The folder that holds expressivity/graph8c.g6.")
    private Path data;

    @Option(names = "--threads", description = "Threads to work on (default: all cores).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public void run() {
        List<Graph> graphs = GraphCollections.readGraph6(data.resolve("expressivity/graph8c.g6"));
        System.out.printf(
                Locale.ROOT,
                "| Test | Graphs told from all others, of %,d | Pairs confused, of %,d |%n| --- | --- | --- |%n",
                graphs.size(),
                Groups.pairsOf(graphs.size()));
        print("1-WL", WeisfeilerLeman.group(graphs));
        print("no constraints", group(graphs, ConstraintFamily.of(ConstraintRule.none())));
        print("`neumann`", group(graphs, ConstraintFamily.of(ConstraintRule.neumann())));
        print("one deletion at a time", group(graphs, ConstraintFamily.everyDeletion(1)));
        print("three at a time", group(graphs, ConstraintFamily.everyDeletion(3)));
        print("all at once", group(graphs, ConstraintFamily.everyDeletion(Integer.MAX_VALUE)));
    }

    private Groups group(List<Graph> graphs, ConstraintFamily family) {
        return Distinguisher.of(family).group(graphs, new Job(threads, Progress.SILENT));
    }

    private static void print(String test, Groups groups) {
        System.out.printf(Locale.ROOT, "| %s | %,d | %,d |%n", test, groups.graphsAlone(), groups.pairsAlike());
    }
}
