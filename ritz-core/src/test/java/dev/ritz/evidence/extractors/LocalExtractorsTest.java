package dev.ritz.evidence.extractors;

import static dev.ritz.evidence.extractors.Dense.ratio;
import static dev.ritz.evidence.extractors.Samples.NODES;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Side;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every feature of the local extractors, for every pair, against its formula in dense matrices. */
class LocalExtractorsTest {
    private static final String ALL = "dev.ritz.evidence.extractors.Samples#all";

    @ParameterizedTest
    @MethodSource(ALL)
    void degrees(Graph graph) {
        Dense a = Dense.links(graph);
        try (Extracted found = new Extracted(new Degrees(), graph)) {
            found.trait("degree", a::sum);
            found.trait("neighbours-mean", u -> ratio(a.power(2).sum(u), a.sum(u)));
            found.trait(
                    "neighbours-inverse", u -> ratio(a.stochastic().transpose().sum(u), a.sum(u)));
            if (graph.twoSided()) {
                found.trait("side", u -> graph.nodes().side(u) == Side.TARGET ? 1 : 0);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void overlap(Graph graph) {
        Dense a = Dense.links(graph);
        Dense p = a.stochastic();
        Dense shared = a.power(2);
        try (Extracted found = new Extracted(new Overlap(), graph)) {
            found.pair("count", shared);
            found.pair("jaccard", (u, v) -> ratio(shared.at(u, v), a.sum(u) + a.sum(v) - shared.at(u, v)));
            found.pair("share-of-smaller", (u, v) -> ratio(shared.at(u, v), Math.min(a.sum(u), a.sum(v))));
            found.pair("resource-allocation", a.times(p));
            found.pair(
                    "rarest",
                    (u, v) -> IntStream.range(0, NODES)
                            .mapToDouble(x -> a.at(u, x) * p.at(x, v))
                            .max()
                            .orElseThrow());
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void walks(Graph graph) {
        Dense a = Dense.links(graph);
        try (Extracted found = new Extracted(new Walks(), graph)) {
            for (int steps : graph.twoSided() ? new int[] {3, 5} : new int[] {2, 3, 4, 5}) {
                found.pair("" + steps, a.times(a.stochastic().power(steps - 1)));
            }
            found.pair("balanced-3", a.normalised().power(3));
            if (graph.twoSided()) {
                found.pair("wide-3", a.times(a.stochastic().power(2)));
                found.pair("wide-balanced-3", a.normalised().power(3));
            }
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void meetingWalks(Graph graph) {
        Dense a = Dense.links(graph);
        try (Extracted found = new Extracted(new MeetingWalks(), graph).allowing(1e-7)) {
            for (int steps = 3; steps <= 8; steps++) {
                Dense chances = a.stochastic().power(steps);
                found.pair("" + steps, (u, v) -> ratio(chances.at(u, v), a.sum(v)));
            }
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void pathSpread(Graph graph) {
        Dense a = Dense.links(graph);
        Dense weighted = a.map((x, z) -> ratio(a.at(x, z), Math.pow(a.sum(z), 0.25)));
        Dense shared = weighted.times(a);
        try (Extracted found = new Extracted(new PathSpread(), graph)) {
            // No path comes back through its source.
            Path share =
                    (u, x, v) -> ratio(a.at(u, x) * Math.max(0, shared.at(x, v) - weighted.at(v, u) - 1e-12), a.sum(x));
            Path likeness = (u, x, v) -> ratio(share.at(u, x, v) * Math.sqrt(a.sum(x)), Math.sqrt(a.sum(v)));
            Path peer = (u, x, v) -> x == u ? 0 : ratio(a.at(x, v) * Math.pow(shared.at(u, x), 2), a.sum(u) * a.sum(x));
            found.pair("likeness", (u, v) -> likeness.over(u, v).sum());
            found.pair(
                    "likeness-squares",
                    (u, v) -> likeness.over(u, v).map(x -> x * x).sum());
            found.pair("most-likeness", (u, v) -> likeness.over(u, v).max().orElseThrow());
            found.pair(
                    "share-squares", (u, v) -> share.over(u, v).map(x -> x * x).sum());
            found.pair(
                    "alike", (u, v) -> ratio(share.over(u, v).map(Math::signum).sum(), a.sum(u)));
            found.pair("peer-squares", (u, v) -> peer.over(u, v).sum());
            found.pair("most-peer", (u, v) -> peer.over(u, v).max().orElseThrow());
        }
    }

    /** A number for the paths from u to v through x. */
    private interface Path {
        double at(int u, int x, int v);

        default DoubleStream over(int u, int v) {
            return IntStream.range(0, NODES).mapToDouble(x -> at(u, x, v));
        }
    }

    @Test
    void direction() {
        Dense out = Dense.arcs(Samples.directed());
        Dense in = out.transpose();
        Dense mutual = out.power(2);
        try (Extracted found = new Extracted(new Direction(), Samples.directed())) {
            found.trait("out-degree", out::sum);
            found.trait("in-degree", in::sum);
            found.trait("returns", u -> (mutual.at(u, u) + 0.5) / (in.sum(u) + 1));
            found.trait("returned", u -> (mutual.at(u, u) + 0.5) / (out.sum(u) + 1));
            found.pair("reverse", in);
            found.pair("out-out", out.times(out.stochastic()));
            found.pair("in-in", in.times(in.stochastic()));
            found.pair("in-out", in.times(out.stochastic()));
            found.pair("out-in", out.times(in.stochastic()));
            found.pair("out-in-out", out.times(in.stochastic()).times(out.stochastic()));
        }
    }
}
