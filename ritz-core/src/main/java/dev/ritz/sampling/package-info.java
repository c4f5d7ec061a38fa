/** What a model may see, what is hidden from it, and the non-links that it is compared on. */
@NullMarked
package dev.ritz.sampling;

import org.jspecify.annotations.NullMarked;
