package dev.ritz.model.plus;

import dev.ritz.evidence.Evidence;
import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.Matrix;
import dev.ritz.model.Scorer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;

/** Scores single pairs with the whole model: the log-odds of a link against a pair drawn at random, at even priors. */
final class PlusScorer implements Scorer {
    private final Graph graph;
    private final Evidence evidence;
    private final Referee referee;

    PlusScorer(View view, Observer observer, Weights weights, Job job) {
        graph = view.graph();
        evidence = observer.evidence(view, job);
        referee = new Referee(graph, observer, evidence.columns(), weights);
    }

    @Override
    public double[] score(Pairs pairs) {

        return referee.refine(referee.screen(describe(graph, evidence, pairs)), pairs);
    }

    /** Where a canonical pair's order means nothing, the end with fewer links is taken as its source. */
    static Matrix describe(Graph graph, Evidence evidence, Pairs pairs) {
        int width = evidence.columns().size();
        Matrix rows = new Matrix(pairs.size(), width);
        for (int i = 0; i < pairs.size(); i++) {
            int u = pairs.source(i);
            int v = pairs.target(i);
            boolean turned = !graph.directed() && !graph.twoSided() && graph.degree(v) < graph.degree(u);
            Matrix row = evidence.from(turned ? v : u, outlook -> outlook.describe(new int[] {turned ? u : v}));
            System.arraycopy(row.values(), 0, rows.values(), i * width, width);
        }
        return rows;
    }
}
