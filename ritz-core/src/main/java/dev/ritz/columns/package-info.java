/** What a graph's links say about the columns of its node table: which matter, and which values go together. */
@NullMarked
package dev.ritz.columns;

import org.jspecify.annotations.NullMarked;
