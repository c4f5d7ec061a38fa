/** Benchmarks, and the experiments behind the tables in the manual. */
@NullMarked
package dev.ritz.bench;

import org.jspecify.annotations.NullMarked;
