package dev.ritz;

import dev.ritz.graph.Side;

/**
 * A node that is like another, on the same side.
 *
 * @param source the node that was asked about
 * @param rank its place in that node's list, from 1
 * @param similarity a cosine, above 0 and up to 1
 */
public record SimilarNode(String source, String target, Side side, int rank, double similarity, String why) {}
