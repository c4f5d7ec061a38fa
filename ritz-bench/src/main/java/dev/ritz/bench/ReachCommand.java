package dev.ritz.bench;

import dev.ritz.evidence.Aspects;
import dev.ritz.evidence.Evidence;
import dev.ritz.evidence.Survey;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Pairs;
import dev.ritz.io.ReadOptions;
import dev.ritz.retrieval.ChannelRetrieval;
import dev.ritz.sampling.Holdout;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "reach",
        description =
                "The share of a node's hidden links that the default model's retrieval finds, which caps its recall."
                        + " A tenth of the links is hidden: the latest, in a set that has times.")
final class ReachCommand implements Runnable {
    private static final int SOURCES = 1_000;

    @Parameters(paramLabel = "DATA", description = "The data folder.")
    private Path data;

    @Option(names = "--sets", split = ",", required = true)
    private List<String> sets = List.of();

    @Option(names = "--bipartite", split = ",", description = "The sets with two sides. Default: ${DEFAULT-VALUE}.")
    private List<String> twoSided = List.of("movielens", "gowalla");

    @Option(names = "--directed", split = ",", description = "The directed sets. Default: ${DEFAULT-VALUE}.")
    private List<String> directed = List.of("wiki-vote", "bitcoin-otc");

    @Option(names = "--untimed", split = ",", description = "Sets to split at random. Default: ${DEFAULT-VALUE}.")
    private List<String> untimed = List.of("movielens");

    @Option(names = "--seed")
    private long seed;

    @Override
    public void run() {
        System.out.println("set,candidates a node,reached");
        for (String set : sets) {
            ReadOptions options =
                    ReadOptions.defaults().withBipartite(twoSided.contains(set)).withDirected(directed.contains(set));
            View whole = View.of(DataSets.read(data, set, options));
            Graph graph = whole.graph();
            if (untimed.contains(set)) {
                whole = new View(linksOf(graph, graph.links()), whole.features());
            }
            measure(set, whole.keepBack(0.1, seed));
        }
    }

    private static Graph linksOf(Graph like, Pairs links) {
        return new GraphBuilder(like.nodes(), like.directed()).addAll(links).build();
    }

    private void measure(String set, Holdout holdout) {
        View view = holdout.visible();
        Graph shown = view.graph();
        Graph hidden = linksOf(shown, holdout.hidden());
        Job job = Job.onAllCores();
        Evidence evidence = Survey.of(view, Survey.Plan.of(view, Aspects.of(view), true, true, seed, job), job);
        ChannelRetrieval retrieval = new ChannelRetrieval(shown);
        IntPredicate known = node -> shown.degree(node) > 0;
        // Nodes are numbered in the order of their hashed keys, so the first are a fair sample.
        int[] sources = IntStream.range(0, shown.nodes().sourceCount())
                .filter(known.and(
                        node -> IntStream.of(hidden.successors().of(node)).anyMatch(known)))
                .limit(SOURCES)
                .toArray();
        double candidates = 0;
        double reached = 0;
        for (int source : sources) {
            int[] found = evidence.from(
                    source,
                    outlook ->
                            retrieval.retrieve(outlook, ChannelRetrieval.DEPTH).targets());
            candidates += found.length;
            reached += (double) IntStream.of(found)
                            .filter(known.and(node -> hidden.hasLink(source, node)))
                            .count()
                    / IntStream.of(hidden.successors().of(source)).filter(known).count();
        }
        System.out.printf(
                Locale.ROOT, "%s,%.0f,%.1f%n", set, candidates / sources.length, 100 * reached / sources.length);
    }
}
