package dev.ritz.suggest;

/**
 * A suggested link between numbered nodes. The source is the node that was asked about, except that in an undirected
 * graph with two sides it is always the end on the source side.
 *
 * @param rank its place in its list, from 1
 */
public record Proposal(int source, int target, int rank, double confidence, String why) {}
