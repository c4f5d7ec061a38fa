package dev.ritz.spectral;

/**
 * The Chebyshev polynomial that maps an unwanted upper part of the spectrum into [-1, 1]. Below that part it falls
 * steeply and keeps the order of the eigenvalues. Its degree is odd, so that anything above the part, which is only
 * estimated, rises and is not mistaken for a wanted one.
 *
 * <p>Lanczos on a filter of degree d takes about d times fewer steps for the same number of products, which saves most
 * of the work of orthogonalising (Fang and Saad, 2012).
 */
record ChebyshevFilter(int degree, double centre, double radius) {
    /** The operator as it is. */
    static final ChebyshevFilter NONE = new ChebyshevFilter(1, 0, 1);

    private static final int LEAST_DEGREE = 5;
    private static final int MOST_DEGREE = 41;

    /** The estimates come from the filter before, and cannot be trusted at a much finer scale than it resolves. */
    private static final int MOST_GROWTH = 7;

    /**
     * A filter of much higher degree if these estimates of the spectrum allow one, or else this one. The wanted part is
     * mapped to between -cosh 2 and -cosh 2√2: a wider range would lose digits, and waste products.
     */
    ChebyshevFilter sharpened(double lowest, double highestWanted, double top) {
        double width = top - highestWanted;
        int allowed = (int) Math.min(
                Math.min(MOST_DEGREE, MOST_GROWTH * degree), Math.sqrt(width / Math.max(0, highestWanted - lowest)));
        int odd = (allowed - 1) | 1;
        if (odd < Math.max(LEAST_DEGREE, 2 * degree)) {
            return this;
        }
        double cut = highestWanted + width / (odd * odd);
        return new ChebyshevFilter(odd, (top + cut) / 2, (top - cut) / 2);
    }

    /** Whether a filtered eigenvalue lies where the order is that of the unfiltered ones. */
    boolean keepsOrderAt(double filtered) {
        return degree == 1 || filtered < -1;
    }

    /** p(A) x, in a new array. */
    double[] apply(RestrictedOperator operator, double[] x) {
        double[] previous = x.clone();
        double[] current = new double[x.length];
        double[] spare = new double[x.length];
        operator.recur(1 / radius, x, -centre / radius, 0, x, current);
        for (int reached = 1; reached < degree; reached++) {
            double[] next = spare;
            operator.recur(2 / radius, current, -2 * centre / radius, -1, previous, next);
            spare = previous;
            previous = current;
            current = next;
        }
        return current;
    }
}
