package dev.ritz.suggest;

/**
 * A suggested link between numbered nodes. The source is the node that was asked about, except that in an undirected
 * graph with two sides it is always the end on the source side, and of a typed link it is always the head.
 *
 * @param rank its place in its list, from 1
 * @param type empty in a graph without types
 */
public record Proposal(int source, int target, int rank, double confidence, String why, String type) {}
