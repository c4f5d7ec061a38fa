/** A served model that takes changes, and the log that keeps them. */
@NullMarked
package dev.ritz.web.live;

import org.jspecify.annotations.NullMarked;
