/** Microbenchmarks of the hot stages, each beside the processor's limit. */
@NullMarked
package dev.ritz.bench.jmh;

import org.jspecify.annotations.NullMarked;
