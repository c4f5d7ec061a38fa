/** The graph neural networks that LLwLC is compared with, each written from its paper. */
@NullMarked
package dev.ritz.model.gnn;

import org.jspecify.annotations.NullMarked;
