/** What every layer needs: seeded hashing, worker threads, progress and the error for bad input. */
@NullMarked
package dev.ritz.support;

import org.jspecify.annotations.NullMarked;
