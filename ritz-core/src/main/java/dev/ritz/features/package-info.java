/** Turns what is known about nodes into rows of numbers, the same way for nodes that come later. */
@NullMarked
package dev.ritz.features;

import org.jspecify.annotations.NullMarked;
