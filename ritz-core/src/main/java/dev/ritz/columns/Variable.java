package dev.ritz.columns;

/**
 * A column, and how its cells fall into {@link Bins}.
 *
 * @param column its place among those of the node features
 * @param ranges how many ranges of equal share its numbers are cut into; 0 if each value is a category
 */
public record Variable(int column, int ranges) {}
