package dev.ritz.subgraph;

import dev.ritz.support.Hashing;
import java.util.Locale;

/** The vector from which the Lanczos process starts. */
public enum Start {
    /** e_u + e_v. The basis then does not depend on how the nodes are numbered. */
    ANCHORED,

    /** e_u - e_v, which reaches what tells the two ends apart. */
    OPPOSED,

    /** Uniform entries drawn from the seed and the pair. */
    RANDOM;

    public double[] vector(Subgraph subgraph, long seed) {
        double[] start = new double[subgraph.size()];
        if (this == RANDOM) {
            for (int place = 0; place < start.length; place++) {
                start[place] = Hashing.uniform(subgraph.draw(seed, place)) - 0.5;
            }
        } else {
            start[0] = 1;
            start[1] = this == ANCHORED ? 1 : -1;
        }
        return start;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
