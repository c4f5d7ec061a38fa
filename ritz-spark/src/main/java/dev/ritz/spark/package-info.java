/** Spark ML stages over the core: {@link dev.ritz.spark.RitzEstimator} and {@link dev.ritz.spark.RitzModel}. */
@NullMarked
package dev.ritz.spark;

import org.jspecify.annotations.NullMarked;
