package dev.ritz.subgraph;

import dev.ritz.spectral.SymmetricOperator;
import java.util.Arrays;
import java.util.Locale;

/** The Laplacians of a subgraph, with the degrees of that subgraph. */
public enum Laplacian {
    /** L = D - A. */
    COMBINATORIAL,

    /** L = I - D^-½ A D^-½, with 0 for a node that has no links. Its eigenvalues lie between 0 and 2. */
    NORMALISED;

    public SymmetricOperator of(Subgraph subgraph) {
        return this == COMBINATORIAL ? new Combinatorial(subgraph) : new Normalised(subgraph);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Sums over one flat list of links. Most rows of a subgraph hold one or two entries, and a loop over each row would
     * spend its time on mispredicted exits.
     */
    private abstract static class OverLinks implements SymmetricOperator {
        final Subgraph subgraph;
        final int[] lower;
        final int[] upper;

        OverLinks(Subgraph subgraph) {
            this.subgraph = subgraph;
            // One spare entry, which takes the writes that are not kept.
            lower = new int[subgraph.linkCount() + 1];
            upper = new int[lower.length];
            for (int x = 0, link = 0; x < subgraph.size(); x++) {
                for (int at = subgraph.start(x); at < subgraph.end(x); at++) {
                    lower[link] = subgraph.neighbour(at);
                    upper[link] = x;
                    link += (subgraph.neighbour(at) - x) >>> 31;
                }
            }
        }

        @Override
        public int size() {
            return subgraph.size();
        }
    }

    private static final class Combinatorial extends OverLinks {
        Combinatorial(Subgraph subgraph) {
            super(subgraph);
        }

        @Override
        public void apply(double[] x, double[] product) {
            Arrays.fill(product, 0);
            for (int link = 0; link < lower.length - 1; link++) {
                double difference = x[lower[link]] - x[upper[link]];
                product[lower[link]] += difference;
                product[upper[link]] -= difference;
            }
        }
    }

    private static final class Normalised extends OverLinks {
        private final double[] scales;

        Normalised(Subgraph subgraph) {
            super(subgraph);
            scales = new double[subgraph.size()];
            for (int x = 0; x < scales.length; x++) {
                scales[x] = subgraph.degree(x) == 0 ? 0 : 1 / Math.sqrt(subgraph.degree(x));
            }
        }

        /** As D^-½ (D - A) D^-½. */
        @Override
        public void apply(double[] x, double[] product) {
            Arrays.fill(product, 0);
            for (int link = 0; link < lower.length - 1; link++) {
                int a = lower[link];
                int b = upper[link];
                double difference = scales[a] * x[a] - scales[b] * x[b];
                product[a] += difference;
                product[b] -= difference;
            }
            for (int i = 0; i < product.length; i++) {
                product[i] *= scales[i];
            }
        }
    }
}
