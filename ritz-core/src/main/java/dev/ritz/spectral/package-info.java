/** Symmetric eigenproblems under linear constraints. Knows nothing of links or learning. */
@NullMarked
package dev.ritz.spectral;

import org.jspecify.annotations.NullMarked;
