package dev.ritz.bench.signrank;

import dev.ritz.signrank.Embedder;

/** What one model reached on one graph: real columns, the pairs still wrong, and the bound on plain inner products. */
record Outcome(int dimension, long wrongPairs, int bound) {
    static Outcome of(Embedder.Result result) {
        return new Outcome(
                result.fit().embedding().dimension(),
                result.fit().wrongPairs(),
                result.bound().atLeast());
    }

    boolean faithfulWithin(int dimensions) {
        return wrongPairs == 0 && dimension <= dimensions;
    }

    String describe() {
        return wrongPairs == 0 ? String.valueOf(dimension) : "none (" + wrongPairs + " wrong in " + dimension + ")";
    }
}
