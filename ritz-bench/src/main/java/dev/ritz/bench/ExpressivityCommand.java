package dev.ritz.bench;

import dev.ritz.expressivity.ConstraintFamily;
import dev.ritz.expressivity.Distinguisher;
import dev.ritz.expressivity.Groups;
import dev.ritz.expressivity.WeisfeilerLeman;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Pairs;
import dev.ritz.io.GraphCollections;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import dev.ritz.support.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The table of docs/research/expressivity.md: the pairs that 1-WL and each kind of constraint tell apart. */
@Command(
        name = "expressivity",
        description = "The pairs of graphs that 1-WL and each kind of constraint tell apart.",
        showDefaultValues = true)
final class ExpressivityCommand implements Runnable {
    private static final List<Distinguisher> KINDS = List.of(
            Distinguisher.of(ConstraintFamily.of(ConstraintRule.none())),
            Distinguisher.of(ConstraintFamily.of(ConstraintRule.neumann())),
            Distinguisher.of(ConstraintFamily.of(ConstraintRule.neumannPointwise())),
            Distinguisher.of(ConstraintFamily.everyDeletion(1)),
            new Distinguisher(ConstraintFamily.of(ConstraintRule.neumannLayers()), 8, 20));

    @Parameters(paramLabel = "DATA", description = "The folder that holds expressivity/*.g6.")
    private Path data;

    @Option(names = "--sets", split = ",", description = "Files without .g6. Those in brec/ are compared in pairs.")
    private List<String> sets = List.of(
            "sr16622",
            "sr251256",
            "sr261034",
            "sr281264",
            "sr291467",
            "brec/basic",
            "brec/regular",
            "brec/str",
            "brec/extension",
            "brec/cfi",
            "brec/4vtx",
            "brec/dr");

    @Option(names = "--copies", description = "Compare each graph with a relabelled copy of itself instead.")
    private boolean copies;

    @Option(names = "--threads", description = "Threads to work on.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public void run() {
        System.out.println("| Set | Pairs | 1-WL | `none` | `neumann` | `neumann-pointwise` | `vertex-deleted` |"
                + " `neumann-layers`, 8 hops, 20 steps |");
        System.out.println("| --- ".repeat(3 + KINDS.size()) + "|");
        for (String set : sets) {
            List<Graph> graphs = GraphCollections.readGraph6(data.resolve("expressivity/" + set + ".g6"));
            List<Long> counts = counts(copies ? withCopies(graphs) : graphs, copies || set.startsWith("brec/"));
            System.out.println(counts.stream()
                    .map(count -> String.format(Locale.ROOT, "%,d", count))
                    .collect(Collectors.joining(" | ", "| " + set + " | ", " |")));
        }
    }

    /** The pairs, then those that each test tells apart. */
    private List<Long> counts(List<Graph> graphs, boolean inPairs) {
        Job job = new Job(threads, Progress.SILENT);
        long pairs = inPairs ? graphs.size() / 2 : Groups.pairsOf(graphs.size());
        Groups byWl = WeisfeilerLeman.group(graphs);
        Stream<Groups> byBasis =
                KINDS.stream().map(basis -> inPairs ? basis.groupInPairs(graphs, job) : basis.group(graphs, job));
        return Stream.concat(
                        Stream.of(pairs),
                        Stream.concat(Stream.of(inPairs ? byWl.inPairs() : byWl), byBasis)
                                .map(groups -> pairs - groups.pairsAlike()))
                .toList();
    }

    private static List<Graph> withCopies(List<Graph> graphs) {
        SplittableRandom random = Hashing.random(0, "relabelling");
        List<Graph> paired = new ArrayList<>();
        for (Graph graph : graphs) {
            int[] renamed = Orders.shuffled(graph.nodeCount(), random);
            GraphBuilder copy = new GraphBuilder(graph.nodes(), false);
            Pairs links = graph.links();
            for (int link = 0; link < links.size(); link++) {
                copy.add(renamed[links.source(link)], renamed[links.target(link)]);
            }
            paired.addAll(List.of(graph, copy.build()));
        }
        return paired;
    }
}
