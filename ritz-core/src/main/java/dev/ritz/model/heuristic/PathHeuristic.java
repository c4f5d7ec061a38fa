package dev.ritz.model.heuristic;

import dev.ritz.model.Ranker;
import dev.ritz.model.Scorer;
import dev.ritz.nn.Weights;
import dev.ritz.sampling.View;
import dev.ritz.support.Job;

/**
 * A sum over the paths of two links between a pair, each worth the weight of its middle node. On two sides there are
 * none, so the paths have three links, and each is worth the product of its two inner nodes' weights.
 */
interface PathHeuristic extends Heuristic {
    /** The weight of a node inside a path, which has a degree of 2 or more. */
    double weight(int degree);

    /** The score, given a sum above zero and the degrees of the pair's ends without the link between them. */
    default double scale(double sum, int degreeU, int degreeV, boolean twoSided) {
        return sum;
    }

    @Override
    default Scorer scorer(Weights weights, View view, Job job) {
        return new PathSums(this, view.graph());
    }

    @Override
    default Ranker ranker(Weights weights, View view, Job job) {
        return new PathSums(this, view.graph()).ranker(PathSums.STEP_BUDGET);
    }
}
