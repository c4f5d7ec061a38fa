package dev.ritz.suggest;

/**
 * One suggestion of a {@link Trial}.
 *
 * @param hit whether it is a link that was kept back
 * @param weight how many of the graph's nodes its sampled source stands for
 */
record Outcome(double score, boolean hit, double weight) {}
