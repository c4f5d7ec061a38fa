package dev.ritz.bench;

import dev.ritz.explain.Explainer;
import dev.ritz.explain.Explanation;
import dev.ritz.explain.Inquiry;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Network;
import dev.ritz.graph.Pairs;
import dev.ritz.graph.Side;
import dev.ritz.model.Ranker;
import dev.ritz.sampling.View;
import dev.ritz.store.ModelFile;
import dev.ritz.suggest.Predictor;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Orders;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explanations",
        description =
                "Explains the best suggestion of some nodes, then takes the named links out of the whole graph, and"
                        + " as many other links of the pair's ends. Changes are in log-odds of the confidence.")
final class ExplanationsCommand implements Runnable {
    @Parameters(paramLabel = "MODEL", description = "A saved model of an undirected graph with one side.")
    private Path file;

    @Option(names = "--pairs", description = "Default: ${DEFAULT-VALUE}.")
    private int pairs = 20;

    @Option(
            names = "--hubs",
            description = "Ask about the nodes with most links, not a sample of those with ten or more.")
    private boolean hubs;

    @Option(names = "--seed")
    private long seed;

    @Override
    public void run() {
        Predictor predictor = ModelFile.read(file);
        Graph graph = predictor.network().graph();
        int[] sources = Arrays.stream(Orders.ascending(
                        graph.nodeCount(),
                        node -> hubs
                                ? -graph.degree(node)
                                : Hashing.of(seed, graph.nodes().key(node))))
                .filter(node -> graph.degree(node) >= 10)
                .limit(pairs)
                .toArray();
        System.out.println("source,degree,target,CPU seconds,named,stated change,true change,change by others");
        for (int source : sources) {
            report(
                    predictor,
                    source,
                    predictor.ranker(Job.SERIAL).top(source, 1, node -> true).targets()[0]);
        }
    }

    private void report(Predictor predictor, int source, int target) {
        Network network = predictor.network();
        long start = CpuTime.threadNanos();
        Explanation why = Explainer.explain(
                predictor, new Inquiry(source, target, Side.SOURCE, Inquiry.USUAL_REMOVALS), Job.SERIAL);
        long nanoseconds = CpuTime.threadNanos() - start;
        Explanation.Removals removals = Objects.requireNonNull(why.removals());
        Pairs named = Pairs.of(removals.links().stream()
                .flatMap(link -> Stream.of(link.source(), link.target()))
                .mapToInt(node -> network.names().find(Side.SOURCE, node.name()))
                .toArray());
        double stated = Objects.requireNonNullElse(removals.confidenceWithoutAll(), why.confidence());
        double before = logit(why.confidence());
        System.out.printf(
                Locale.ROOT,
                "%s,%d,%s,%.2f,%d,%.2f,%.2f,%.2f%n",
                why.source().name(),
                why.source().degree(),
                why.target().name(),
                nanoseconds / 1e9,
                named.size(),
                logit(stated) - before,
                logOddsWithout(named, predictor, source, target) - before,
                logOddsWithout(others(network.graph(), source, target, named), predictor, source, target) - before);
    }

    private Pairs others(Graph graph, int source, int target, Pairs named) {
        Set<Integer> taken = IntStream.range(0, named.size())
                .mapToObj(i -> graph.linkIndex(named.source(i), named.target(i)))
                .collect(Collectors.toSet());
        Pairs near = Pairs.from(source, graph.neighbours().of(source))
                .concat(Pairs.from(target, graph.neighbours().of(target)));
        return near.select(Arrays.stream(Orders.shuffled(near.size(), new SplittableRandom(seed + source)))
                .filter(i -> !taken.contains(graph.linkIndex(near.source(i), near.target(i))))
                .limit(named.size())
                .toArray());
    }

    private static double logOddsWithout(Pairs links, Predictor predictor, int source, int target) {
        Network network = predictor.network();
        Ranker ranker = new Predictor(
                        network.withGraph(View.of(network).without(links).graph()), predictor.fit())
                .ranker(Job.SERIAL);
        double score = ranker.top(source, 1, node -> node == target).scores()[0];
        return logit(predictor.fit().reliability(Side.SOURCE).calibration().confidence(score));
    }

    private static double logit(double chance) {
        return Math.log(chance / (1 - chance));
    }
}
