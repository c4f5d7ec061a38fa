package dev.ritz.suggest;

/**
 * One suggestion of a {@link HeldOutEvaluation}.
 *
 * @param pair its ends, packed as the graph would store them
 * @param hit whether it is a link that was held out
 * @param weight how many of the graph's nodes its sampled source stands for
 * @param trials how many trials it counts for in a bound: more than 1 if its kind was sampled less than the hits
 */
record Outcome(long pair, double score, boolean hit, double weight, double trials) {
    Outcome(long pair, double score, boolean hit, double weight) {
        this(pair, score, hit, weight, 1);
    }
}
