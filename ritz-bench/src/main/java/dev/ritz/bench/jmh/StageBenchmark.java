package dev.ritz.bench.jmh;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.model.PairCache;
import dev.ritz.model.Setting;
import dev.ritz.model.Task;
import dev.ritz.model.Trainer;
import dev.ritz.model.TrainingData;
import dev.ritz.model.TrainingPairs;
import dev.ritz.model.gnn.Seal;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.sampling.View;
import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.Lanczos;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.subgraph.Laplacian;
import dev.ritz.subgraph.PairBasis;
import dev.ritz.subgraph.Start;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.support.Job;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** What LLwLC and SEAL do for a pair, on a random graph whose subgraphs have about 50 nodes. */
@State(Scope.Thread)
public class StageBenchmark {
    private static final int NODES = 5_000;
    private static final int LINKS = 11_000;
    /** About 2,000 pairs: too many for the branch predictor to learn. */
    private static final double TRAIN_SHARE = 0.093;
    /** So many that finding the bases is a twentieth of the time. */
    private static final int LLWLC_EPOCHS = 40;

    private static final int SEAL_EPOCHS = 4;

    /** The sizes of both networks. */
    private static final int STEPS = 10;

    private static final int WIDTH = 32;
    private static final int POOLED = 30;

    private final Graph graph =
            Graph.of(NODES, new SplittableRandom(0).ints(2 * LINKS, 0, NODES).toArray());
    private final Trainer llwlc = Llwlc.defaults().with(Setting.TRAIN_SHARE, TRAIN_SHARE);
    private final Trainer seal = Seal.defaults().with(Setting.TRAIN_SHARE, TRAIN_SHARE);
    private final Pairs pairs =
            new TrainingPairs(graph, llwlc.settings()).draw(0).all();
    private final Subgraphs subgraphs = Subgraphs.whole(graph, 2);
    private final List<Subgraph> parts =
            Job.SERIAL.map(pairs.size(), i -> subgraphs.around(pairs.source(i), pairs.target(i)));

    /** The limit is a cycle for each neighbour of each node, which must be read and looked up. */
    @Benchmark
    public void extraction(Work work, Blackhole sink) {
        double neighbours =
                mean(part -> Arrays.stream(part.nodes()).map(graph::degree).sum());
        work.measure(pairs.size(), Work.Cost.ofCycles(neighbours), () -> {
            for (int i = 0; i < pairs.size(); i++) {
                sink.consume(subgraphs.around(pairs.source(i), pairs.target(i)));
            }
        });
    }

    /** Constraints, projector, ten steps and the Ritz pairs. */
    @Benchmark
    public void lanczos(Work work, Blackhole sink) {
        // A step has 3 operations a link; and for a node, 7 for norms and 4 for each direction that is taken out.
        double directions = 6 + (STEPS + 1) / 2.0;
        double flop = mean(part -> STEPS * (3 * part.linkCount() + (7 + 4 * directions + STEPS) * part.size()));
        work.measure(parts.size(), Work.Cost.ofDoubles(flop), () -> {
            List<Lanczos> runs = new ArrayList<>();
            for (Subgraph part : parts) {
                Constraints columns = ConstraintRule.neumann().of(part, 0);
                runs.add(new PairBasis(part, Laplacian.COMBINATORIAL, columns).from(Start.ANCHORED, 0, STEPS));
                if (runs.size() == PairCache.GROUP) {
                    sink.consume(Lanczos.roundedPairs(runs));
                    runs.clear();
                }
            }
            sink.consume(Lanczos.roundedPairs(runs));
        });
    }

    /** Forward, backward and Adam, in batches of 32. */
    @Benchmark
    public void llwlcStep(Work work, Blackhole sink) {
        int dense = 2 * STEPS * WIDTH + POOLED * WIDTH * 16;
        double products = mean(part -> {
            long labels = Arrays.stream(part.labels(64)).distinct().count();
            double size = part.size();
            return 3.0 * dense + 2 * STEPS * WIDTH * (labels + Math.min(POOLED, size)) + STEPS * size;
        });
        train(llwlc, LLWLC_EPOCHS, products, work, sink);
    }

    /** The same, with the extraction of the non-links, which SEAL draws anew in every epoch. */
    @Benchmark
    public void sealStep(Work work, Blackhole sink) {
        int dense = POOLED * 97 * 16 + 11 * 80 * 32 + 352 * 128;
        double products = mean(part ->
                3 * (dense + 2 * WIDTH * WIDTH * part.size()) + 6 * WIDTH * (part.size() + 2 * part.linkCount()));
        train(seal, SEAL_EPOCHS, products, work, sink);
    }

    private void train(Trainer model, int epochs, double products, Work work, Blackhole sink) {
        TrainingData data = new TrainingData(View.of(graph), Task.SCORE);
        work.measure(
                (long) epochs * pairs.size(),
                Work.Cost.ofFloats(2 * products),
                () -> sink.consume(model.with(Setting.EPOCHS, epochs).train(data, Job.SERIAL)));
    }

    private double mean(ToDoubleFunction<Subgraph> measure) {
        return parts.stream().mapToDouble(measure).average().orElseThrow();
    }
}
