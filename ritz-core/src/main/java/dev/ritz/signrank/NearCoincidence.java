package dev.ritz.signrank;

/** Positive whole numbers of two periods that almost agree, |n₁ t₁ - n₂ t₂| &lt; ε: Lemma 2 of the sign-rank poster. */
public record NearCoincidence(long first, long second) {
    /**
     * Runs Euclid's algorithm on the periods, whose remainders are the gaps at the convergents of t₁ / t₂. The counts
     * grow as 1 / ε and multiply the periods' own rounding, so ε should stay above about 1e-6 of a period.
     */
    public static NearCoincidence of(double firstPeriod, double secondPeriod, double epsilon) {
        if (!(firstPeriod > 0 && secondPeriod > 0 && epsilon > 0)) {
            throw new IllegalArgumentException("The periods and ε must be positive");
        }
        NearCoincidence before = new NearCoincidence(1, 0);
        NearCoincidence now = new NearCoincidence(0, 1);
        double gapBefore = firstPeriod;
        double gap = secondPeriod;
        while (gap >= epsilon || now.first == 0 || now.second == 0) {
            double remainder = gapBefore % gap;
            long times = Math.round((gapBefore - remainder) / gap);
            NearCoincidence next =
                    new NearCoincidence(before.first + times * now.first, before.second + times * now.second);
            before = now;
            now = next;
            gapBefore = gap;
            gap = remainder;
        }
        return now;
    }
}
