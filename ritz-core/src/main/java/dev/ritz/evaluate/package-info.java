/** Compares models on the same splits of a graph, under a named protocol. */
@NullMarked
package dev.ritz.evaluate;

import org.jspecify.annotations.NullMarked;
