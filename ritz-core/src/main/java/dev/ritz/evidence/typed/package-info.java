/** What typed links say of a missing one: rules, and complex embeddings. */
@NullMarked
package dev.ritz.evidence.typed;

import org.jspecify.annotations.NullMarked;
