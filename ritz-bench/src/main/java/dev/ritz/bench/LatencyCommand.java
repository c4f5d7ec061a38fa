package dev.ritz.bench;

import dev.ritz.LinkModel;
import dev.ritz.Ritz;
import dev.ritz.graph.Graph;
import dev.ritz.support.Orders;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "latency",
        description = "How long a saved model takes for its first top 10, and once warm for that of an ordinary node"
                + " and of a hub.")
final class LatencyCommand implements Runnable {
    private static final int WARM_UP = 3_000;
    private static final int ASKED = 1_000;
    private static final int HUBS = 20;

    @Parameters(paramLabel = "MODEL")
    private Path file;

    @Override
    public void run() {
        long start = System.nanoTime();
        LinkModel model = Ritz.load(file);
        model.suggest(model.network().names().name(0), 10);
        double opening = (System.nanoTime() - start) / 1e9;

        // Nodes are numbered in the order of their hashed keys, so any range is a fair sample.
        Graph graph = model.network().graph();
        int sources = graph.nodes().sourceCount();
        milliseconds(model, IntStream.range(ASKED, ASKED + WARM_UP).map(node -> node % sources));
        double[] usual = milliseconds(model, IntStream.range(0, ASKED).map(node -> node % sources));
        double[] hubs = milliseconds(
                model,
                Arrays.stream(Orders.ascending(sources, node -> -graph.degree(node)))
                        .limit(HUBS));
        System.out.println("first answer s,median ms,99th percentile ms,hubs' median ms,slowest hub ms");
        System.out.printf(
                Locale.ROOT,
                "%.1f,%.1f,%.1f,%.1f,%.1f%n",
                opening,
                usual[ASKED / 2],
                usual[ASKED * 99 / 100],
                hubs[hubs.length / 2],
                hubs[hubs.length - 1]);
    }

    /** The time of each node's top 10, in rising order. */
    private static double[] milliseconds(LinkModel model, IntStream nodes) {
        return nodes.mapToObj(model.network().names()::name)
                .mapToDouble(name -> {
                    long start = System.nanoTime();
                    model.suggest(name, 10);
                    return (System.nanoTime() - start) / 1e6;
                })
                .sorted()
                .toArray();
    }
}
