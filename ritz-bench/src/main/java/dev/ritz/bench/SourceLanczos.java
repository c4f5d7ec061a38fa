package dev.ritz.bench;

import dev.ritz.evidence.BestNodes;
import dev.ritz.evidence.Extraction;
import dev.ritz.evidence.Extraction.Walk;
import dev.ritz.evidence.Feature;
import dev.ritz.evidence.FeatureExtractor;
import dev.ritz.evidence.Hyperparameters;
import dev.ritz.evidence.NodeVector;
import dev.ritz.evidence.PairFeatures;
import dev.ritz.evidence.Planning;
import dev.ritz.graph.Adjacency;
import dev.ritz.kernel.Matrix;
import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.Lanczos;
import dev.ritz.spectral.Projector;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * LLwLC's layer, run once from a source for all its targets: V f(R) Vᵀ e_u, in a Lanczos basis of D^-½ A D^-½ on the
 * source's {@link Ball}. Each of a few filters f gives a feature, and the network learns how to mix them.
 */
final class SourceLanczos extends FeatureExtractor {
    private static final int LINKS = 30_000;
    private static final int STEPS = 12;

    /** Ridge regressions at three strengths, paths of three links, and long walks; the last two are even. */
    private static final List<DoubleUnaryOperator> FILTERS = List.of(
            x -> x * x * x / (x * x + 0.01),
            x -> x * x * x / (x * x + 0.06),
            x -> x * x * x / (x * x + 0.3),
            x -> x * x * x,
            x -> x * x * x / (1 - 0.9 * x * x),
            x -> x * x * x * x * x * (1 - x * x),
            x -> x * x / (x * x + 0.06),
            x -> x * x / (1 - 0.9 * x * x));

    /** Between two sides an even filter is zero. */
    private static final int ODD_FILTERS = 6;

    private final boolean constrained;

    /** If {@code constrained}, the basis keeps Cᵀx = 0 for the column √d, which takes out popularity. */
    SourceLanczos(boolean constrained) {
        super(constrained ? "constrained-lanczos" : "lanczos", Feature.Group.EIGENVECTORS, Scope.LOCAL);
        this.constrained = constrained;
    }

    @Override
    public boolean suits(Planning planning) {
        return planning.suggesting();
    }

    @Override
    public Hyperparameters choose(Planning planning) {
        return Hyperparameters.NONE.with("budget", planning.walkBudget());
    }

    @Override
    public Memory memory(Hyperparameters chosen) {
        return new Memory(0, 0, 0);
    }

    @Override
    public void extract(Hyperparameters chosen, Extraction out) {
        Adjacency around = out.graph().neighbours();
        Walk one = out.walk(out.random(), chosen.get("budget"));
        Walk two = one.then(out.random());
        List<Walk> walks = List.of(one, two, two.then(out.random()));
        int[] columns = IntStream.range(0, out.graph().twoSided() ? ODD_FILTERS : FILTERS.size())
                .map(filter -> out.column("filter-" + filter, Feature.Role.AFFINITY))
                .toArray();
        out.reader((source, targets, rows) -> {
            int[] nearest = nearest(around, source, walks);
            Ball ball = new Ball(around, source.node(), nearest, LINKS, source.scratch());
            Lanczos.RoundedPairs ritz = basis(ball);
            for (int filter = 0; filter < columns.length; filter++) {
                write(ball, ritz, FILTERS.get(filter), targets, rows, columns[filter]);
            }
        });
    }

    /** The nodes on which short walks leave most for each link, in that order. */
    private static int[] nearest(Adjacency around, PairFeatures.Source source, List<Walk> walks) {
        NodeVector masses = source.scratch();
        walks.forEach(walk -> masses.addAll(source.after(walk)));
        BestNodes best = new BestNodes(LINKS / 6, node -> node != source.node());
        for (int i = 0; i < masses.size(); i++) {
            best.offer(masses.node(i), masses.get(masses.node(i)) / around.degree(masses.node(i)));
        }
        return best.nodes();
    }

    private Lanczos.RoundedPairs basis(Ball ball) {
        double[] start = new double[ball.size()];
        start[0] = 1;
        Constraints columns =
                constrained ? Constraints.dense(ball.size(), ball.roots()) : Constraints.none(ball.size());
        return Lanczos.roundedPairs(List.of(Lanczos.run(ball, Projector.of(columns), start, STEPS)))
                .get(0);
    }

    /** Scaled by √(d(u) d(v)), so that the filter f(x) = x would give A. */
    private static void write(
            Ball ball, Lanczos.RoundedPairs ritz, DoubleUnaryOperator filter, int[] targets, Matrix rows, int column) {
        Matrix vectors = ritz.vectors();
        for (int k = 0; k < vectors.rows(); k++) {
            double gain = filter.applyAsDouble(ritz.values()[k]) * vectors.get(k, 0) * ball.roots()[0];
            for (int i = 0; i < targets.length; i++) {
                int place = ball.placeOf(targets[i]);
                if (place >= 0) {
                    rows.set(
                            i,
                            column,
                            rows.get(i, column) + (float) (gain * vectors.get(k, place) * ball.roots()[place]));
                }
            }
        }
    }
}
