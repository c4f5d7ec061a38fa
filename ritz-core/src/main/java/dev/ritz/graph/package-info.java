/** Immutable graphs over ints, with names, keys and features beside them. */
@NullMarked
package dev.ritz.graph;

import org.jspecify.annotations.NullMarked;
