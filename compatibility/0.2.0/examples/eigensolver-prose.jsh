Eigenpairs pairs = Eigensolver.defaults().smallest(
        Matrices.readSymmetric(Path.of("laplacian.mtx")), Matrices.readConstraints(Path.of("constraints.mtx")), 2);
assertThat(pairs.converged()).isTrue();

SymmetricOperator diagonal = new SymmetricOperator() {
    public int size() {
        return 3;
    }

    public void apply(double[] x, double[] product) {
        Arrays.setAll(product, i -> (i + 1) * x[i]);
    }
};
Constraints firstIsZero = new Constraints(3, List.of(Constraints.Column.sparse(new int[] {0}, new double[] {1})));
assertThat(Eigensolver.defaults().smallest(diagonal, firstIsZero, 1).values()[0]).isCloseTo(2, within(1e-9));
