/** The experiments and figures of the sign-rank poster (Lee, Zhang and Kondor, 2024). */
@NullMarked
package dev.ritz.bench.signrank;

import org.jspecify.annotations.NullMarked;
