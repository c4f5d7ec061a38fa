package dev.ritz.signrank;

import java.util.stream.IntStream;

/** Embeddings of a star that need no search. The centre is node 0. */
public final class Stars {
    private Stars() {}

    /**
     * In one complex dimension, as its real and imaginary parts: the centre at 1 and every leaf at e^(iπ/3). Without
     * conjugation, a leaf's product with the centre has real part 1/2, and with another leaf -1/2.
     */
    public static Embedding complex(int leaves) {
        return new Embedding(
                IntStream.rangeClosed(0, leaves)
                        .mapToObj(node -> node == 0 ? new double[] {1, 0} : new double[] {0.5, Math.sqrt(3) / 2})
                        .toArray(double[][]::new),
                new double[] {1, -1});
    }

    /** With plain inner products, meeting the {@link RealRankBound}: an axis for each leaf, and the centre at their sum. */
    public static Embedding real(int leaves) {
        double[][] vectors = new double[leaves + 1][leaves];
        for (int leaf = 1; leaf <= leaves; leaf++) {
            vectors[0][leaf - 1] = 1;
            vectors[leaf][leaf - 1] = 1;
        }
        return new Embedding(vectors, vectors[0]);
    }
}
