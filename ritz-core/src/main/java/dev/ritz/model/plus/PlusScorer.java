package dev.ritz.model.plus;

import dev.ritz.evidence.PairFeatures;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Scorer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;

/** Scores single pairs: the log-odds of a link against whatever the weights learned to tell it from. */
public final class PlusScorer implements Scorer.OfSteps {
    private final View view;
    private final PairFeatures features;
    private final FeatureNetwork network;

    public PlusScorer(View view, PairFeatures features, Weights weights) {
        this(view, features, FeatureNetwork.load(FeatureNetwork.PAIRS, weights, features.features()));
    }

    private PlusScorer(View view, PairFeatures features, FeatureNetwork network) {
        this.view = view;
        this.features = features;
        this.network = network;
    }

    @Override
    public Scorer after(View changed) {
        return new PlusScorer(changed, features.after(changed), network);
    }

    @Override
    public double[] score(Pairs pairs, int[] relations) {
        return network.score(describe(view, features, pairs, relations)).scores();
    }

    public FeatureNetwork.Output apply(Pairs pairs) {
        return network.score(describe(view, features, pairs, new int[pairs.size()]));
    }

    /** Where a canonical pair's order means nothing, the end with fewer links is taken as its source. */
    static Matrix describe(View view, PairFeatures features, Pairs pairs, int[] relations) {
        Graph graph = view.graph();
        boolean unordered = view.triples() == null && !graph.directed() && !graph.twoSided();
        int width = features.features().size();
        Matrix rows = new Matrix(pairs.size(), width);
        for (int i = 0; i < pairs.size(); i++) {
            int u = pairs.source(i);
            int v = pairs.target(i);
            boolean turned = unordered && graph.degree(v) < graph.degree(u);
            Matrix row =
                    features.from(turned ? v : u, relations[i], source -> source.describe(new int[] {turned ? u : v}));
            System.arraycopy(row.values(), 0, rows.values(), i * width, width);
        }
        return rows;
    }
}
