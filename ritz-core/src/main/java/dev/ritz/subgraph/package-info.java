/** The neighbourhood of a pair of nodes without their link: its labels, its constraints and its spectral basis. */
@NullMarked
package dev.ritz.subgraph;

import org.jspecify.annotations.NullMarked;
