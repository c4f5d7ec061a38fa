/** Vectors that reproduce a graph exactly in few dimensions, and proofs of how many plain inner products need. */
@NullMarked
package dev.ritz.signrank;

import org.jspecify.annotations.NullMarked;
