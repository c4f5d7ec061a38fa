/** The classical scores, which learn nothing. */
@NullMarked
package dev.ritz.model.heuristic;

import org.jspecify.annotations.NullMarked;
