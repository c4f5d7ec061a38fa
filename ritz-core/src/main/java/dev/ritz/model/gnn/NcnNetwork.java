package dev.ritz.model.gnn;

import static dev.ritz.nn.Algebra.plus;
import static dev.ritz.nn.Algebra.times;
import static dev.ritz.nn.Shapes.selectRows;

import dev.ritz.graph.Graph;
import dev.ritz.graph.Pairs;
import dev.ritz.kernel.SparseMatrix;
import dev.ritz.model.NormalisedAdjacency;
import dev.ritz.nn.Linear;
import dev.ritz.nn.Parameters;
import dev.ritz.nn.SparseDropout;
import dev.ritz.nn.Tape;
import dev.ritz.nn.Tensor;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The layers of {@link Ncn} and {@link Ncnc}.
 *
 * <pre>
 * H     = Ã X W
 * logit = MLP(f(h_u ⊙ h_v) + g(Σ_k P_k h_k))
 * </pre>
 *
 * P_k is how far k is taken to be a common neighbour of u and v.
 */
final class NcnNetwork {
    private static final int WIDTH = 128;
    private static final double INPUT_DROPOUT = 0.6;
    private static final double PAIR_DROPOUT = 0.05;

    private final SparseMatrix x;
    private final Linear projection;
    private final NormalisedLayer ofEnds;
    private final NormalisedLayer ofNeighbours;
    private final NormalisedLayer ofBoth;
    private final Linear output;

    NcnNetwork(Parameters parameters, SparseMatrix x) {
        this.x = x;
        projection = new Linear(parameters, "projection", x.columns(), WIDTH);
        ofEnds = new NormalisedLayer(parameters, "ends", WIDTH, WIDTH, PAIR_DROPOUT);
        ofNeighbours = new NormalisedLayer(parameters, "neighbours", WIDTH, WIDTH, PAIR_DROPOUT);
        ofBoth = new NormalisedLayer(parameters, "both", WIDTH, WIDTH, PAIR_DROPOUT);
        output = new Linear(parameters, "output", WIDTH, 1);
    }

    Tensor encode(Tape tape, Graph graph) {
        Tensor projected = projection.apply(tape, SparseDropout.apply(tape, x, INPUT_DROPOUT));
        return times(NormalisedAdjacency.of(graph), projected);
    }

    /** The log-odds of pairs, given P with a row for each pair and a column for each node. */
    Tensor logits(Tensor h, Pairs pairs, SparseMatrix p) {
        Tensor ends = ofEnds.apply(ProductDecoder.products(h, pairs));
        return output.apply(ofBoth.apply(plus(ends, pooled(h, p))));
    }

    /** g(P H). Most pairs have no common neighbour, and g is computed once for all of those. */
    private Tensor pooled(Tensor h, SparseMatrix p) {
        IntArrayList distinct = IntArrayList.of(-1);
        int[] places = new int[p.rows()];
        for (int pair = 0; pair < p.rows(); pair++) {
            if (p.start(pair) < p.end(pair)) {
                places[pair] = distinct.size();
                distinct.add(pair);
            }
        }
        return selectRows(ofNeighbours.apply(times(p.select(distinct.toIntArray()), h)), places);
    }
}
