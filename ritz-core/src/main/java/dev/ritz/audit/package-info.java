/** Finds the links of a graph that look wrong. */
@NullMarked
package dev.ritz.audit;

import org.jspecify.annotations.NullMarked;
