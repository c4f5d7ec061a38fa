package dev.ritz.bench.pretrain;

import dev.ritz.graph.GraphBuilder;
import dev.ritz.graph.Nodes;
import dev.ritz.graph.Pairs;
import dev.ritz.sampling.View;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random graph that grows event by event. Each graph has its own {@link LatentSpace} and its own mix of {@link Step}s, so
 * the usual families and their blends all occur. Some have two sides, direction, times, weights or words.
 */
final class GeneratedGraph {
    private enum Step {
        /** To a preferred partner: blocks and geometric graphs. */
        PREFERENCE,
        /** To the end of a random link: preferential attachment (Barabási and Albert, 1999). */
        POPULARITY,
        /** To a neighbour's neighbour: friends of friends, and copied citations (Holme and Kim, 2002). */
        TRIANGLE,
        /** Three links on: duplicated proteins, and the choices of like users (Kovács et al., 2019). */
        SQUARE,
        /** Among a few preferred partners at once: co-occurrence. */
        CLIQUE
    }

    /** A burst goes on from one of so many latest events. */
    private static final int RECENT = 30;

    private final SplittableRandom random;
    private final Nodes nodes;
    private final double degree;
    private final LatentSpace space;
    private final boolean directed;
    private final boolean timed;
    private final double returned;
    private final double bursts;
    private final double[] mix = new double[Step.values().length];
    private final List<IntArrayList> neighbours;
    private final IntArrayList ends = new IntArrayList();
    private final LongOpenHashSet pairs = new LongOpenHashSet();

    private GeneratedGraph(SplittableRandom random) {
        this.random = random;
        int count = (int) between(20, 3_000, random);
        int sources = (int) (count * random.nextDouble(0.15, 0.7));
        nodes = random.nextInt(6) == 0 ? Nodes.numbered(sources, count - sources) : Nodes.numbered(count);
        degree = between(2.4, Math.min(40, count / (nodes.twoSided() ? 6.0 : 3.0)), random);
        space = new LatentSpace(nodes, degree, random);
        directed = !nodes.twoSided() && random.nextInt(5) == 0;
        timed = random.nextInt(5) == 0;
        returned = directed ? random.nextDouble(0.8) * random.nextDouble() : 0;
        bursts = timed ? random.nextDouble(0.1, 0.8) : 0;
        Arrays.setAll(mix, step -> step == 0 ? 1 : random.nextBoolean() ? 0 : between(0.05, 1, random));
        neighbours = Stream.generate(IntArrayList::new).limit(count).toList();
    }

    static View of(SplittableRandom random) {
        return new GeneratedGraph(random).grow();
    }

    /** Uniform on a logarithmic scale. */
    static double between(double least, double most, SplittableRandom random) {
        return least * StrictMath.pow(most / least, random.nextDouble());
    }

    private View grow() {
        double links = degree * nodes.count() / 2;
        // Most files list no node without a link.
        for (int node = 0; !timed && node < nodes.count(); node++) {
            link(node, space.partnerOf(node));
        }
        for (int tries = 0; pairs.size() < links && tries < 20 * links; tries++) {
            boolean burst = !ends.isEmpty() && random.nextDouble() < bursts;
            take(
                    step(),
                    burst
                            ? ends.getInt(
                                    ends.size() - 1 - (int) (between(1, RECENT * degree, random) - 1) % ends.size())
                            : space.source());
        }
        boolean weighted = random.nextInt(timed ? 2 : 5) == 0;
        GraphBuilder graph = new GraphBuilder(nodes, directed);
        for (int at = 0; at < ends.size(); at += 2) {
            double time = timed ? at : Double.NaN;
            graph.add(ends.getInt(at), ends.getInt(at + 1), weighted ? 1 : Float.NaN, time, time);
        }
        return new View(
                graph.build(),
                !nodes.twoSided() && nodes.count() > 100 && random.nextInt(3) == 0 ? space.words() : null);
    }

    private Step step() {
        double left = random.nextDouble(Arrays.stream(mix).sum());
        int step = 0;
        while (step < mix.length - 1 && left >= mix[step]) {
            left -= mix[step++];
        }
        return Step.values()[step];
    }

    private void take(Step step, int source) {
        switch (step) {
            case PREFERENCE -> link(source, space.partnerOf(source));
            case POPULARITY -> link(source, ends.isEmpty() ? source : ends.getInt(random.nextInt(ends.size())));
            case TRIANGLE -> link(source, walk(source, 2));
            case SQUARE -> link(source, walk(source, 3));
            case CLIQUE -> {
                int[] members = IntStream.concat(
                                IntStream.of(source),
                                IntStream.generate(() -> space.partnerOf(source))
                                        .limit((long) between(2, 1 + degree, random)))
                        .toArray();
                for (int i = 0; i < members.length; i++) {
                    for (int j = 0; j < i; j++) {
                        link(members[j], members[i]);
                    }
                }
            }
        }
    }

    private int walk(int from, int steps) {
        IntArrayList next = neighbours.get(from);
        return steps == 0 || next.isEmpty() ? from : walk(next.getInt(random.nextInt(next.size())), steps - 1);
    }

    private void link(int source, int target) {
        if (!nodes.canLink(source, target)) {
            return;
        }
        if (pairs.add(Pairs.pack(Math.min(source, target), Math.max(source, target)))) {
            neighbours.get(source).add(target);
            neighbours.get(target).add(source);
        }
        ends.addAll(IntArrayList.of(source, target));
        if (random.nextDouble() < returned) {
            ends.addAll(IntArrayList.of(target, source));
        }
    }
}
