/** The load test of the server. */
@NullMarked
package dev.ritz.bench.load;

import org.jspecify.annotations.NullMarked;
