/** Splits as files: those that others made, those for others to train on, and the scores that come back. */
@NullMarked
package dev.ritz.io.split;

import org.jspecify.annotations.NullMarked;
