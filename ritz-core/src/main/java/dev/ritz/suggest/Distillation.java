package dev.ritz.suggest;

import dev.ritz.graph.Network;
import dev.ritz.graph.Side;
import dev.ritz.graph.Triples;
import dev.ritz.kernel.Matrix;
import dev.ritz.nn.Activations;
import dev.ritz.support.Hashing;
import dev.ritz.support.Job;
import dev.ritz.support.Progress;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Fits two vectors to each node, such that a source's inner products with the targets put its links and a model's best
 * suggestions first, and those in the model's order. The loss is that of Bayesian personalised ranking (Rendle et al.,
 * 2009). It works for any model, and keeps what the model knows of features, times and signs.
 */
public final class Distillation {
    private static final int LIST = 50;

    /** Each source gets its share of so many steps, within bounds. */
    private static final long STEPS = 10_000_000;

    private static final int FEWEST_STEPS = 500;
    private static final int MOST_STEPS = 5_000;

    /** The share of the steps that raise a link, and not a suggestion. */
    private static final double LINK_SHARE = 0.2;

    private static final double RATE = 0.1;
    private static final float DECAY = 0.002f;

    private final Triples links;
    private final int relation;
    private final int[] sources;
    private final int[][] lists;
    private final Matrix ofSources;
    private final Matrix ofTargets;
    private final SplittableRandom random;

    /** A row for each node. Those of a node that cannot be that end of a link are zeros. */
    public record Vectors(Matrix sources, Matrix targets) {}

    private Distillation(Predictor predictor, int type, int dimensions, Job job) {
        Network network = predictor.network();
        links = network.links();
        relation = new Ask(0, type, Side.SOURCE).relation(network);
        sources = links.nodes()
                .on(Side.SOURCE)
                .filter(node -> network.triples() == null || links.statistics().canHave(node, relation))
                .toArray();
        Arrays.stream(sources).mapToObj(predictor::taskOf).distinct().forEach(task -> predictor.ranker(task, job));
        lists = new int[sources.length][];
        job.forRanges(
                "Suggesting",
                sources.length,
                16,
                (from, to) -> IntStream.range(from, to)
                        .forEach(i -> lists[i] = predictor
                                .ranker(new Ask(sources[i], type, Side.SOURCE), job)
                                .top(
                                        sources[i],
                                        Math.min(LIST, links.nodes().count()),
                                        target -> !network.negatives().contains(sources[i], relation, target))
                                .targets()));
        random = Hashing.random(predictor.fit().trainer().settings().seed(), "vectors");
        ofSources = start(dimensions, node -> Arrays.binarySearch(sources, node) >= 0);
        ofTargets = start(
                dimensions, node -> !links.nodes().twoSided() || links.nodes().side(node) == Side.TARGET);
    }

    private Matrix start(int dimensions, IntPredicate used) {
        return Matrix.of(
                links.nodes().count(),
                dimensions,
                (node, k) -> used.test(node) ? 0.2 * (random.nextDouble() - 0.5) : 0);
    }

    /** For the links of one type, or {@link Ask#ANY} in a graph without. */
    public static Vectors of(Predictor predictor, int type, int dimensions, Job job) {
        return new Distillation(predictor, type, dimensions, job).fit(job.progress());
    }

    private Vectors fit(Progress progress) {
        int sweeps = (int) Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, STEPS / Math.max(1, sources.length)));
        try (Progress.Stage stage = progress.begin("Fitting vectors", sweeps)) {
            for (int sweep = 0; sweep < sweeps; sweep++) {
                Job.stopIfInterrupted();
                float rate = (float) (RATE * (sweeps - sweep) / sweeps);
                for (int i = 0; i < sources.length; i++) {
                    step(i, rate);
                }
                stage.advance(1);
            }
        }
        return new Vectors(ofSources, ofTargets);
    }

    /** Draws a target, the early ones of a list most often, and another that should score lower. */
    private void step(int i, float rate) {
        int source = sources[i];
        int[] list = lists[i];
        int degree = links.degree(source, relation);
        boolean ofLink = degree > 0 && (list.length == 0 || random.nextDouble() < LINK_SHARE);
        if (!ofLink && list.length == 0) {
            return;
        }
        int place = ofLink ? list.length : (int) (list.length * random.nextDouble() * random.nextDouble());
        int better = ofLink ? links.nodeAt(links.start(source, relation) + random.nextInt(degree)) : list[place];
        int worse = drawRival(source, list);
        boolean listedAbove =
                IntArrayList.wrap(list, Math.min(list.length, place + 1)).contains(worse);
        if (worse != source && !listedAbove && !links.has(source, relation, worse)) {
            descend(source, better, worse, rate);
        }
    }

    /** Any target, one from another source's list, or one from its own. The last two are the hard ones. */
    private int drawRival(int source, int[] own) {
        int[] list = switch (random.nextInt(3)) {
            case 0 -> own;
            case 1 -> lists[random.nextInt(lists.length)];
            default -> new int[0];
        };
        return list.length > 0
                ? list[random.nextInt(list.length)]
                : random.nextInt(
                        links.nodes().partnersStart(source), links.nodes().partnersEnd(source));
    }

    /** One step on -log σ(u·a - u·b). */
    private void descend(int source, int better, int worse, float rate) {
        float pull = rate
                * (float) Activations.sigmoid(
                        ofSources.dot(source, ofTargets, worse) - ofSources.dot(source, ofTargets, better));
        float kept = 1 - rate * DECAY;
        int width = ofSources.columns();
        float[] left = ofSources.values();
        float[] right = ofTargets.values();
        for (int k = 0; k < width; k++) {
            float u = left[source * width + k];
            float a = right[better * width + k];
            float b = right[worse * width + k];
            left[source * width + k] = kept * u + pull * (a - b);
            right[better * width + k] = kept * a + pull * u;
            right[worse * width + k] = kept * b - pull * u;
        }
    }
}
