/** LLwLC: learning from the constrained Lanczos basis of each pair's subgraph. */
@NullMarked
package dev.ritz.model.llwlc;

import org.jspecify.annotations.NullMarked;
