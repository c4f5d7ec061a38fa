/** Files to networks: {@code Networks} is the way in. */
@NullMarked
package dev.ritz.io;

import org.jspecify.annotations.NullMarked;
