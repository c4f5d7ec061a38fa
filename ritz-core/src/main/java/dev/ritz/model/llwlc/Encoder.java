package dev.ritz.model.llwlc;

import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.PairCache;
import dev.ritz.model.Setting;
import dev.ritz.model.Settings;
import dev.ritz.sampling.View;
import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.Lanczos;
import dev.ritz.spectral.SymmetricOperator;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.subgraph.FeatureSimilarity;
import dev.ritz.subgraph.PairBasis;
import dev.ritz.subgraph.Start;
import dev.ritz.subgraph.Subgraph;
import dev.ritz.subgraph.Subgraphs;
import dev.ritz.support.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Example} of any pair of one view. Safe to share among threads. */
final class Encoder {
    /** The draw of random constraints under which pairs are scored. Training uses the number of the epoch. */
    static final int SCORING_DRAW = -1;

    private final Subgraphs subgraphs;
    private final ConstraintRule constraints;
    private final Function<Subgraph, SymmetricOperator> laplacian;
    private final @Nullable FeatureSimilarity similarity;
    private final Start start;
    private final int eigenpairs;
    private final long seed;

    Encoder(View view, Settings settings, ConstraintRule constraints, Function<Subgraph, SymmetricOperator> laplacian) {
        this.constraints = constraints;
        this.laplacian = laplacian;
        seed = Hashing.of(settings.seed(), "bases");
        subgraphs = new Subgraphs(view.graph(), settings.get(Setting.HOPS), settings.get(Setting.MAX_NODES), seed);
        similarity = settings.get(Setting.USE_FEATURES)
                ? new FeatureSimilarity(Objects.requireNonNull(view.features()))
                : null;
        start = settings.get(Llwlc.START);
        eigenpairs = settings.get(Llwlc.EIGENPAIRS);
    }

    int signalCount() {
        return Signals.LABELS + (similarity == null ? 0 : FeatureSimilarity.SIGNALS);
    }

    /** Whether an example differs from draw to draw. */
    boolean random() {
        return constraints.random();
    }

    Llwlc.Basis basis(long pair, int draw) {
        Subgraph subgraph = subgraphs.around(Pairs.sourceOf(pair), Pairs.targetOf(pair));
        Constraints columns = columns(subgraph, draw);
        return new Llwlc.Basis(subgraph, columns, lanczos(subgraph, columns).ritzPairs());
    }

    private Constraints columns(Subgraph subgraph, int draw) {
        return constraints.of(subgraph, Hashing.of(seed, random() ? draw : SCORING_DRAW));
    }

    private Lanczos lanczos(Subgraph subgraph, Constraints columns) {
        return new PairBasis(subgraph, laplacian.apply(subgraph), columns).from(start, seed, eigenpairs);
    }

    /** The examples under one draw of the constraints, none of which is kept yet. */
    PairCache<Example> examples(int draw) {
        return new PairCache<>(pairs -> encode(pairs, draw));
    }

    private List<Example> encode(Pairs pairs, int draw) {
        List<Subgraph> parts = new ArrayList<>();
        List<Lanczos> runs = new ArrayList<>();
        for (int i = 0; i < pairs.size(); i++) {
            Subgraph subgraph = subgraphs.around(pairs.source(i), pairs.target(i));
            parts.add(subgraph);
            runs.add(lanczos(subgraph, columns(subgraph, draw)));
        }
        List<Example> examples = new ArrayList<>();
        for (Lanczos.RoundedPairs ritz : Lanczos.roundedPairs(runs)) {
            examples.add(example(parts.get(examples.size()), ritz));
        }
        return examples;
    }

    private Example example(Subgraph subgraph, Lanczos.RoundedPairs ritz) {
        // Beside a hub the largest value is in the thousands, which would swamp the filter's other inputs.
        Matrix values = Matrix.of(
                1,
                eigenpairs,
                (row, i) -> Math.copySign(StrictMath.log1p(Math.abs(ritz.values()[i])), ritz.values()[i]));
        Matrix measured = similarity == null ? new Matrix(0, subgraph.size()) : similarity.of(subgraph);
        Signals signals = new Signals(ritz.vectors(), subgraph.labels(Signals.LABELS), measured);
        Twins twins = Twins.of(ritz.vectors());
        return new Example(values, twins.vectors(), twins.counts(), signals);
    }
}
