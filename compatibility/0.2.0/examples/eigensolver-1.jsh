SymmetricMatrix path = SymmetricMatrix.builder(3)
        .add(0, 0, 1).add(0, 1, -1)
        .add(1, 0, -1).add(1, 1, 2).add(1, 2, -1)
        .add(2, 1, -1).add(2, 2, 1)
        .build();
Constraints sumIsZero = Constraints.dense(3, new double[] {1, 1, 1});
Eigenpairs pairs = Eigensolver.defaults().smallest(path, sumIsZero, 2);   // values 1 and 3
