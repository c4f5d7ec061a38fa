package dev.ritz.bench.llwlc;

import dev.ritz.graph.Graph;
import dev.ritz.model.llwlc.Llwlc;
import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.SymmetricOperator;
import dev.ritz.subgraph.ConstraintRule;
import dev.ritz.subgraph.Laplacian;
import dev.ritz.subgraph.Subgraph;

/**
 * A deliberate leak, to measure what it is worth: a pair that is linked in the whole graph, test links included, gets
 * that link back in its subgraph. Its nodes and labels are the same either way, so only the Laplacian and the degree
 * column change.
 */
record LinkLeftIn(Graph whole) {
    /** The model with the leak, which has the combinatorial Laplacian and either Neumann constraints or none. */
    Llwlc applyTo(Llwlc model) {
        Llwlc leaking = model.withOwnLaplacian(this::laplacian);
        return model.settings().get(Llwlc.CONSTRAINTS).equals(ConstraintRule.none())
                ? leaking
                : leaking.withOwnConstraints(this::neumann);
    }

    /** L + (e_u - e_v)(e_u - e_v)ᵀ for a link. */
    SymmetricOperator laplacian(Subgraph subgraph) {
        SymmetricOperator without = Laplacian.COMBINATORIAL.of(subgraph);
        if (!linked(subgraph)) {
            return without;
        }
        return new SymmetricOperator() {
            @Override
            public int size() {
                return without.size();
            }

            @Override
            public void apply(double[] x, double[] product) {
                without.apply(x, product);
                product[0] += x[0] - x[1];
                product[1] += x[1] - x[0];
            }
        };
    }

    Constraints neumann(Subgraph subgraph, long seed) {
        Constraints without = ConstraintRule.neumann().of(subgraph, seed);
        double[] degrees = without.column(1);
        if (linked(subgraph)) {
            degrees[0]++;
            degrees[1]++;
        }
        return Constraints.dense(subgraph.size(), without.column(0), degrees);
    }

    private boolean linked(Subgraph subgraph) {
        return whole.hasLink(subgraph.node(0), subgraph.node(1));
    }
}
