/** One reader for each graph format. Each fills a {@link dev.ritz.io.format.Draft}. */
@NullMarked
package dev.ritz.io.format;

import org.jspecify.annotations.NullMarked;
