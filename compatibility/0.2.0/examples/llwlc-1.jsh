Trainer model = Llwlc.defaults().withOwnConstraints((subgraph, seed) -> {
    double[] ones = new double[subgraph.size()];
    Arrays.fill(ones, 1);
    return Constraints.dense(subgraph.size(), ones);
});
