package dev.ritz.evidence.extractors;

import static dev.ritz.evidence.extractors.Dense.ratio;
import static dev.ritz.evidence.extractors.Samples.NODES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ritz.evidence.extractors.Dense.Eigenpair;
import dev.ritz.features.NodeFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.sampling.View;
import dev.ritz.support.Hashing;
import dev.ritz.testing.TestGraphs;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every feature of the global extractors, for every pair, against its formula in dense matrices. */
class GlobalExtractorsTest {
    private static final String ALL = "dev.ritz.evidence.extractors.Samples#all";

    /** A sketch this wide estimates a cosine to 1/256, so 0.02 is five standard errors. */
    private static final int WIDTH = 1 << 16;

    private static final double SKETCH_ERROR = 0.02;

    @Test
    void components() {
        Graph graph = TestGraphs.random(NODES, 14, 5);
        Dense paths = Dense.links(graph).diffusion().power(NODES);
        Dense joined = paths.map((u, v) -> Math.signum(paths.at(u, v)));
        try (Extracted found = new Extracted(new Connectivity(), graph)) {
            found.pair("same", joined);
            found.trait("size", joined::sum);
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void nearestNeighbours(Graph graph) {
        Dense a = Dense.links(graph);
        Dense cosines = peerCosines(a);
        Dense votes = votes(a);
        Dense back = votes.transpose();
        Dense twins = cosines.map((u, v) -> Math.pow(cosines.at(u, v), 6));
        Dense shared = discounted(a).times(a);
        try (Extracted found = new Extracted(new NearestNeighbours(), graph)) {
            found.trait("nearest", u -> Arrays.stream(cosines.cells()[u]).max().orElseThrow());
            found.trait("mean-cosine", u -> cosines.sum(u) / 32);
            Dense amongNeighbours = shared.times(a);
            found.trait("closure", u -> ratio(amongNeighbours.at(u, u), shared.at(u, u) * a.sum(u)));
            found.pair("source-peers", votes.times(a));
            found.pair("source-twins", twins.times(a));
            found.pair("target-peers", a.times(back));
            found.pair("target-twins", a.times(twins));
            found.pair("neighbours-peers", a.times(votes));
            if (graph.twoSided()) {
                found.pair("source-second-peers", votes.power(2).times(a));
                found.pair("target-second-peers", a.times(back.power(2)));
                found.pair("neighbours-second-peers", a.times(votes.power(2)));
            } else {
                found.pair("peer", votes);
                found.pair("shared-peers", votes.times(back));
            }
            if (graph.directed()) {
                Dense arcs = Dense.arcs(graph);
                found.pair("senders", votes(arcs).times(arcs));
                found.pair("receivers", arcs.times(votes(arcs.transpose()).transpose()));
            }
        }
    }

    /** A neighbour that d nodes share counts d^-½. */
    private static Dense discounted(Dense a) {
        Dense back = a.transpose();
        return a.map((u, x) -> ratio(a.at(u, x), Math.sqrt(back.sum(x))));
    }

    private static Dense peerCosines(Dense a) {
        Dense shared = discounted(a).times(a.transpose());
        return a.map((u, v) -> u == v ? 0 : ratio(shared.at(u, v), Math.sqrt(shared.at(u, u) * shared.at(v, v))));
    }

    private static Dense votes(Dense a) {
        Dense cosines = peerCosines(a);
        return a.map((u, v) -> Math.pow(cosines.at(u, v), 2)).stochastic();
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 100})
    void sketches(int links) {
        Graph graph = TestGraphs.random(NODES, links, 6);
        int[] steps = links < 4 * NODES ? new int[] {2, 4, 12, 36} : new int[] {1, 2, 4, 8};
        try (Extracted found = new Extracted(new Sketches(), View.of(graph), chosen -> chosen.with("width", WIDTH))) {
            for (int range = 0; range < steps.length; range++) {
                Dense reach = Dense.links(graph).diffusion().power(steps[range]);
                found.allowing(SKETCH_ERROR).pair("range-" + range, reach.cosines(reach));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void content(boolean signed) {
        Dense x = Dense.of(NODES, 8, (u, k) -> {
            double value = Hashing.gaussian(Hashing.of(u, k));
            return (u + k) % (2 + k) == 0 ? 0 : (float) (signed ? value : Math.abs(value));
        });
        Dense holders = x.map((u, k) -> x.at(u, k) == 0 ? 0 : 1).transpose();
        Dense words = x.map((u, k) -> x.at(u, k) * (signed ? 1 : 1 + Math.log((1.0 + NODES) / (1 + holders.sum(k)))))
                .unitRows();
        List<Eigenpair> gram = words.times(words.transpose()).eigenpairs();
        Dense topics = x.map((u, k) -> k == 0
                        ? 0
                        : gram.get(k).vector()[u] * Math.sqrt(gram.get(k).value()))
                .unitRows();
        Dense nearest = nearest(words.cosines(words), topics.cosines(topics), 5);
        Dense a = Dense.links(Samples.undirected());
        Dense joined = a.map((u, v) ->
                        a.at(u, v) + 0.8 * (Math.pow(nearest.at(u, v), 2) + Math.pow(nearest.at(v, u), 2)))
                .diffusion();
        View view = new View(Samples.undirected(), NodeFeatures.of(sparse(x)));
        try (Extracted found = new Extracted(
                        new Content(),
                        view,
                        chosen -> chosen.with("width", WIDTH).with("nearest", 5))
                .allowing(1e-3)) {
            diffusedCosines(found, "words", words, a.diffusion(), 1, 2, 5);
            diffusedCosines(found, "topics", topics, a.diffusion(), 1, 3, 8);
            found.trait("similarity-sum", nearest::sum);
            found.trait("k-occurrence", a.map((u, v) -> Math.signum(nearest.at(v, u)))::sum);
            found.trait("l1-norm", x.map((u, k) -> Math.abs(words.at(u, k)))::sum);
            for (int range = 0; range < 2; range++) {
                Dense smooth = joined.power(List.of(3, 10).get(range)).times(topics);
                found.pair("joined-topics-" + range, smooth.cosines(smooth));
            }
            for (int range = 0; range < 3; range++) {
                Dense reach = joined.power(List.of(2, 5, 14).get(range));
                found.allowing(SKETCH_ERROR).pair("joined-sketches-" + range, reach.cosines(reach));
            }
        }
    }

    private static Dense nearest(Dense byWords, Dense byTopics, int count) {
        Dense all = byWords.map((u, v) -> u == v ? 0 : 0.7 * byWords.at(u, v) + 0.3 * byTopics.at(u, v));
        return all.map((u, v) -> Arrays.stream(all.cells()[u])
                                .filter(other -> other > all.at(u, v))
                                .count()
                        < count
                ? Math.max(0, all.at(u, v))
                : 0);
    }

    private static void diffusedCosines(Extracted found, String name, Dense own, Dense diffusion, int... steps) {
        found.pair(name + "-0", own.cosines(own));
        for (int range = 1; range <= steps.length; range++) {
            Dense smooth = diffusion.power(steps[range - 1]).times(own);
            Dense across = own.cosines(smooth);
            found.pair(name + "-" + range, smooth.cosines(smooth));
            if (range == 2) {
                found.trait(name + "-shared", u -> across.at(u, u));
            } else {
                found.pair(name + "-near-target-" + range, across);
                found.pair(name + "-near-source-" + range, across.transpose());
            }
        }
    }

    private static SparseMatrix sparse(Dense x) {
        SparseMatrix.Builder rows = new SparseMatrix.Builder(x.cells()[0].length);
        for (double[] row : x.cells()) {
            IntStream.range(0, row.length).filter(k -> row[k] != 0).forEach(k -> rows.add(k, (float) row[k]));
            rows.endRow();
        }
        return rows.build();
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void weights(Graph graph) {
        Dense a = Dense.links(graph);
        Dense above = shareAbove(graph.undirected(), graph.undirected().values()::weight);
        Dense rank = a.map((u, v) -> a.at(u, v) * (1 - above.at(u, v)));
        try (Extracted found = new Extracted(new LinkWeights(), graph)) {
            found.trait("mean", u -> a.sum(u) == 0 ? 0.5 : rank.sum(u) / a.sum(u));
            strongWalks(found, "heavy", graph, a.map((u, v) -> Math.pow(rank.at(u, v), 2)));
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void recency(Graph graph) {
        Graph merged = graph.undirected();
        Dense last = shareAbove(merged, merged.values()::lastTime);
        Dense first = shareAbove(merged, merged.values()::firstTime);
        try (Extracted found = new Extracted(new Recency(), graph)) {
            found.trait("since-last", u -> linked(last, u).min().orElse(1));
            found.trait("since-first", u -> linked(first, u).max().orElse(0));
            for (int i = 0; i < 4; i++) {
                found.trait(
                        "activity-" + i,
                        decayed(merged, List.of(0.004, 0.02, 0.1, 0.4).get(i))::sum);
            }
            strongWalks(found, "recent", graph, decayed(merged, 0.1));
            strongWalks(found, "latest", graph, decayed(merged, 0.02));
            if (graph.directed()) {
                Dense in = decayed(graph, 0.05).transpose();
                found.trait("out", in.transpose()::sum);
                found.trait("in", in::sum);
                Dense predecessors = Dense.arcs(graph).transpose();
                found.pair("reverse", (u, v) -> ratio(in.at(u, v), predecessors.sum(u)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void groupWalks(boolean timed) {
        Graph graph = timed ? Samples.undirected() : Samples.undirected().withoutTimes();
        Dense recency = timed ? decayed(graph, 0.5) : Dense.links(graph);
        Dense weights = recency.map((u, v) ->
                graph.hasLink(u, v) ? recency.at(u, v) * graph.values().weight(graph.linkIndex(u, v)) : 0);
        Dense five = weights.stochastic().power(5);
        try (Extracted found = new Extracted(new GroupWalks(), graph)) {
            found.trait("groups", weights::sum);
            found.pair("2", weights.stochastic().power(2));
            found.pair("3", weights.stochastic().power(3));
            found.pair("5", five);
            found.pair("prior", (u, v) -> five.at(u, v) * Math.pow(weights.sum(v), 0.3));
        }
    }

    /** For each link, the share of all links whose value is larger, equals counting half. Elsewhere 0. */
    private static Dense shareAbove(Graph graph, IntToDoubleFunction value) {
        return Dense.of(NODES, NODES, (u, v) -> {
            int link = graph.linkIndex(u, v);
            return link < 0
                    ? 0
                    : IntStream.range(0, graph.linkCount())
                            .mapToDouble(other -> Math.signum(value.applyAsDouble(other) - value.applyAsDouble(link)))
                            .map(sign -> (1 + sign) / 2)
                            .average()
                            .orElseThrow();
        });
    }

    private static DoubleStream linked(Dense shares, int node) {
        return Arrays.stream(shares.cells()[node]).filter(share -> share > 0);
    }

    private static Dense decayed(Graph graph, double span) {
        Dense age = shareAbove(graph, graph.values()::lastTime);
        return age.map((u, v) -> graph.hasLink(u, v) ? Math.exp(-age.at(u, v) / span) : 0);
    }

    private static void strongWalks(Extracted found, String name, Graph graph, Dense strength) {
        Dense a = Dense.links(graph);
        Dense step = a.map((u, v) -> ratio(strength.at(u, v), a.sum(u)));
        found.allowing(1e-7).pair(name + "-3", step.times(a.stochastic()).times(step));
        if (!graph.twoSided()) {
            found.pair(name + "-2", step.power(2));
        }
        found.allowing(1e-5);
    }

    @ParameterizedTest
    @MethodSource("dev.ritz.evidence.extractors.Samples#ofLowRank")
    void signedDecoder(Graph graph) {
        try (Extracted found = new Extracted(new SignedDecoder(), graph).allowing(2e-4)) {
            bands(found, "links", Decoder.of(Dense.links(graph), graph, false));
            if (graph.directed()) {
                bands(found, "arcs", Decoder.of(Dense.arcs(graph), graph, true));
            }
            found.pair(
                    "recent",
                    Decoder.of(decayed(graph.undirected(), 0.25), graph, false).sum(k -> 1));
        }
    }

    /** Two blocks with holes: their two eigenpairs stand so far from the rest that the rough solver finds them. */
    @Test
    void completion() {
        GraphBuilder blocks = new GraphBuilder(Nodes.numbered(NODES), false);
        for (int v = 0; v < NODES; v++) {
            for (int u = 0; u < v; u++) {
                if ((u < 13 == v < 13) != (Hashing.uniform(Hashing.of(u, v)) < 0.08)) {
                    blocks.add(u, v);
                }
            }
        }
        Graph graph = blocks.build();
        Dense a = Dense.links(graph);
        double[] scales = IntStream.range(0, NODES)
                .mapToDouble(u -> Math.sqrt(a.sum(u) + 2.0 * graph.linkCount() / NODES))
                .toArray();
        Dense first = shrunk(a, scales);
        Dense filled = a.map((u, v) -> u == v ? 0 : Math.max(a.at(u, v), Math.min(1, (first.at(u, v) - 0.35) / 0.3)));
        assertThat(IntStream.range(0, NODES)).anyMatch(u -> filled.sum(u) > a.sum(u) + 0.5);
        try (Extracted found = new Extracted(new Completion(), View.of(graph), chosen -> chosen.with("rank", 2))) {
            found.allowing(1e-2).pair("estimate", shrunk(filled, scales));
        }
    }

    private static Dense shrunk(Dense a, double[] scales) {
        List<Eigenpair> pairs = a.map((u, v) -> a.at(u, v) / (scales[u] * scales[v]))
                .eigenpairs()
                .subList(0, 2);
        double median = pairs.get(1).value();
        return a.map((u, v) -> scales[u]
                * scales[v]
                * pairs.stream()
                        .mapToDouble(pair -> pair.vector()[u]
                                * pair.vector()[v]
                                * Math.pow(pair.value(), 3)
                                / (pair.value() * pair.value() + median * median))
                        .sum());
    }

    private static void bands(Extracted found, String name, Decoder z) {
        found.pair(name, z.sum(k -> 1));
        found.pair(name + "-smooth", z.sum(k -> z.values[k] * z.values[k]));
        found.pair(name + "-negative", z.sum(k -> z.values[k] < 0 ? 1 : 0));
        found.pair(name + "-cosine", z.signedLeft().cosines(z.right));
        found.pair(name + "-unsigned-cosine", z.left.cosines(z.right));
        Dense gram = z.right.times(z.right.transpose());
        found.pair(name + "-target-length", (u, v) -> Math.sqrt(gram.at(v, v)));
        int[] ends = {0, 2, 4, 8, 16, 32, 48, 64, 96};
        for (int band = 1; band < ends.length; band++) {
            int from = ends[band - 1];
            int to = ends[band];
            found.pair(name + "-positive-" + to, z.sum(k -> k >= from && k < to && z.values[k] > 0 ? 1 : 0));
            found.pair(name + "-negative-" + to, z.sum(k -> k >= from && k < to && z.values[k] < 0 ? 1 : 0));
        }
    }

    /** The terms of a matrix, from the dense solver, as left diag(sign(values)) rightᵀ. */
    private record Decoder(Dense left, double[] values, Dense right) {
        static Decoder of(Dense a, Graph graph, boolean byDirection) {
            double mean =
                    Math.max(1, IntStream.range(0, NODES).mapToDouble(a::sum).sum() / NODES);
            Dense back = a.transpose();
            IntToDoubleFunction out = u -> Math.sqrt(a.sum(u) + mean);
            IntToDoubleFunction in = v -> Math.sqrt(back.sum(v) + mean);
            Dense m = a.map((u, v) -> a.at(u, v) / (out.applyAsDouble(u) * in.applyAsDouble(v)));
            // Between two sides, the eigenvector of +σ is the two singular vectors over √2.
            List<Eigenpair> pairs = (byDirection ? m.times(m.transpose()) : m)
                    .eigenpairs().stream()
                            .filter(pair -> Math.abs(pair.value()) > 1e-9)
                            .filter(pair -> !graph.twoSided() || pair.value() > 0)
                            .toList();
            double[] values = pairs.stream()
                    .mapToDouble(pair -> byDirection ? Math.sqrt(pair.value()) : pair.value())
                    .toArray();
            Dense left = Dense.of(
                    NODES,
                    values.length,
                    (u, k) -> Math.sqrt((graph.twoSided() ? 2 : 1) * Math.abs(values[k]))
                            * (a.sum(u) == 0 ? 0 : pairs.get(k).vector()[u]));
            Dense image = m.transpose().times(left);
            return new Decoder(
                    left.map((u, k) -> left.at(u, k) * out.applyAsDouble(u)),
                    values,
                    left.map((v, k) -> image.at(v, k) / values[k] * in.applyAsDouble(v)));
        }

        Dense signedLeft() {
            return left.map((u, k) -> left.at(u, k) * Math.signum(values[k]));
        }

        /** The sum of the terms, each times a weight. */
        Dense sum(IntToDoubleFunction weight) {
            Dense signed = signedLeft();
            return left.map((u, k) -> signed.at(u, k) * weight.applyAsDouble(k)).times(right.transpose());
        }
    }
}
