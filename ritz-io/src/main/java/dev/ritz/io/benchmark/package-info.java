/** Planetoid, OGB and TU folders as their makers publish them, and the cache that they are downloaded to. */
@NullMarked
package dev.ritz.io.benchmark;

import org.jspecify.annotations.NullMarked;
