package dev.ritz.bench;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.io.ReadOptions;
import dev.ritz.sampling.View;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** How the data sets of a benchmark are to be read. */
final class GraphKinds {
    @Option(names = "--bipartite", split = ",", description = "The sets with two sides. Default: ${DEFAULT-VALUE}.")
    private List<String> twoSided = List.of("movielens", "gowalla");

    @Option(names = "--directed", split = ",", description = "The directed sets. Default: ${DEFAULT-VALUE}.")
    private List<String> directed = List.of("wiki-vote", "bitcoin-otc");

    @Option(names = "--untimed", split = ",", description = "Sets to split at random. Default: ${DEFAULT-VALUE}.")
    private List<String> untimed = List.of("movielens");

    View read(Path data, String set) {
        ReadOptions options =
                ReadOptions.defaults().withBipartite(twoSided.contains(set)).withDirected(directed.contains(set));
        Network network = DataSets.read(data, set, options);
        Graph graph = network.graph();
        if (untimed.contains(set)) {
            graph = new Graph(
                    graph.nodes(),
                    graph.directed(),
                    graph.links(),
                    graph.values().withoutTimes());
        }
        return new View(graph, network.nodeFeatures());
    }
}
