package dev.ritz.subgraph;

import dev.ritz.spectral.Constraints;
import dev.ritz.spectral.Lanczos;
import dev.ritz.spectral.Projector;
import dev.ritz.spectral.SymmetricOperator;

/**
 * A subgraph's Laplacian under constraints. Bases from different starts share its projector.
 *
 * <pre>{@code
 * Subgraph subgraph = subgraphs.around(u, v);
 * PairBasis basis = new PairBasis(subgraph, Laplacian.NORMALISED, ConstraintRule.neumann().of(subgraph, seed));
 * RitzPairs even = basis.from(Start.ANCHORED, seed, 10).ritzPairs();
 * RitzPairs odd = basis.from(Start.OPPOSED, seed, 10).ritzPairs();
 * }</pre>
 */
public final class PairBasis {
    private final Subgraph subgraph;
    private final SymmetricOperator laplacian;
    private final Projector projector;

    public PairBasis(Subgraph subgraph, Laplacian laplacian, Constraints constraints) {
        this(subgraph, laplacian.of(subgraph), constraints);
    }

    /** With any symmetric matrix over the subgraph's places as its Laplacian. */
    public PairBasis(Subgraph subgraph, SymmetricOperator laplacian, Constraints constraints) {
        if (constraints.size() != subgraph.size()) {
            throw new IllegalArgumentException(
                    "Constraints of " + constraints.size() + " rows do not fit " + subgraph.size() + " nodes");
        }
        this.subgraph = subgraph;
        this.laplacian = laplacian;
        this.projector = Projector.of(constraints);
    }

    /** At most {@code steps} Lanczos steps. The seed matters only to {@link Start#RANDOM}. */
    public Lanczos from(Start start, long seed, int steps) {
        return Lanczos.run(laplacian, projector, start.vector(subgraph, seed), steps);
    }
}
