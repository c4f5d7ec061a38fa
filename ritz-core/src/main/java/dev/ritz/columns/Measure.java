package dev.ritz.columns;

/** A number about two nodes, such as their distance. */
@FunctionalInterface
public interface Measure {
    /** NaN if it is not known. */
    double of(int first, int second);
}
