/** A node's candidates: the few targets that are worth scoring. */
@NullMarked
package dev.ritz.retrieval;

import org.jspecify.annotations.NullMarked;
