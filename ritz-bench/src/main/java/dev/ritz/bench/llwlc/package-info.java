/** The tables of the LLwLC paper, measured beside its figures. */
@NullMarked
package dev.ritz.bench.llwlc;

import org.jspecify.annotations.NullMarked;
