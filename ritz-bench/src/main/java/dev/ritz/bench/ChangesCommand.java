package dev.ritz.bench;

import dev.ritz.LinkModel;
import dev.ritz.NewNode;
import dev.ritz.NodePair;
import dev.ritz.Query;
import dev.ritz.Ritz;
import dev.ritz.catalog.Catalog;
import dev.ritz.graph.Change;
import dev.ritz.graph.Network;
import dev.ritz.graph.NetworkBuilder;
import dev.ritz.graph.Side;
import dev.ritz.io.Networks;
import dev.ritz.io.ReadOptions;
import dev.ritz.support.Job;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "changes",
        description = "What a change costs against a warm question, and what recall@10 loses until a refresh.")
final class ChangesCommand implements Runnable {
    private static final int TOP = 10;
    private static final int SAMPLE = 1_000;
    private static final int LINKS_OF_NEW_NODE = 5;

    @Parameters(paramLabel = "GRAPH", description = "A graph's file. Its direction, weights and times are left out.")
    private Path file;

    @Option(names = "--bipartite")
    private boolean bipartite;

    @Option(names = "--seed")
    private long seed;

    @Override
    public void run() {
        Network whole = Networks.read(
                file,
                ReadOptions.defaults()
                        .withBipartite(bipartite)
                        .withDirected(false)
                        .withWeightColumn("none")
                        .withTimeColumn("none"));
        List<NodePair> links = new ArrayList<>(IntStream.range(0, whole.graph().linkCount())
                .mapToObj(link -> new NodePair(
                        whole.names().name(whole.graph().links().source(link)),
                        whole.names().name(whole.graph().links().target(link))))
                .toList());
        Collections.shuffle(links, new Random(seed));
        // A tenth is looked for, and a twentieth more than the model was trained on arrives first.
        int shown = links.size() * 9 / 10;
        int trained = shown * 20 / 21;
        NetworkBuilder builder = bipartite ? NetworkBuilder.twoSided() : NetworkBuilder.undirected();
        links.subList(0, trained).forEach(link -> builder.addLink(link.source(), link.target()));
        LinkModel model = Ritz.trainOnDemand(
                builder.build(), Catalog.named(Catalog.DEFAULT).withSeed(seed), Job.onAllCores());
        List<Change> later = links.subList(trained, shown).stream()
                .map(link -> Change.addLink(link.source(), link.target()))
                .toList();
        LinkModel changed = model.with(later);
        List<NodePair> hidden = links.subList(shown, links.size());
        System.out.printf(
                Locale.ROOT,
                "recall@10: %.2f without a refresh, %.2f with one%n",
                recall(changed, hidden),
                recall(changed.refreshed(), hidden));
        for (int pass = 0; pass < 2; pass++) {
            time(model.using(Job.SERIAL), links.subList(0, trained), later, pass == 1);
        }
    }

    private double recall(LinkModel model, List<NodePair> hidden) {
        Map<String, Set<String>> wanted = new LinkedHashMap<>();
        for (NodePair link : hidden) {
            if (model.directory().findOn(Side.SOURCE, link.source()) >= 0
                    && model.directory().findOn(Side.TARGET, link.target()) >= 0) {
                wanted.computeIfAbsent(link.source(), source -> new HashSet<>()).add(link.target());
            }
        }
        List<String> asked = wanted.keySet().stream().limit(4L * SAMPLE).toList();
        return 100
                * model.suggest(Query.forNodes(asked).top(TOP)).stream()
                        .mapToDouble(next ->
                                wanted.getOrDefault(next.source(), Set.of()).contains(next.target())
                                        ? 1.0
                                                / wanted.getOrDefault(next.source(), Set.of())
                                                        .size()
                                        : 0)
                        .sum()
                / asked.size();
    }

    /** The changes pile up, as on a server. */
    private static void time(LinkModel model, List<NodePair> links, List<Change> later, boolean report) {
        int count = Math.min(SAMPLE, later.size());
        double question = milliseconds(count, i -> model.suggest(links.get(i).source(), TOP));
        AtomicReference<LinkModel> now = new AtomicReference<>(model);
        double link = milliseconds(
                count,
                i -> now.updateAndGet(last -> last.with(later.subList(i, i + 1)))
                        .suggest(later.get(i).names().get(0), TOP));
        double node = milliseconds(
                count,
                i -> model.suggest(
                        NewNode.named("a new node")
                                .linkedTo(IntStream.range(0, LINKS_OF_NEW_NODE)
                                        .mapToObj(k -> links.get((LINKS_OF_NEW_NODE * i + k) % links.size())
                                                .target())
                                        .toList()),
                        TOP));
        if (report) {
            System.out.printf(
                    Locale.ROOT,
                    "a warm question: %.2f ms; a link and its end's top 10: %.1f times that; a new node's top 10: %.1f times%n",
                    question,
                    link / question,
                    node / question);
        }
    }

    private static double milliseconds(int count, IntConsumer work) {
        long started = System.nanoTime();
        IntStream.range(0, count).forEach(work);
        return (System.nanoTime() - started) / 1e6 / count;
    }
}
