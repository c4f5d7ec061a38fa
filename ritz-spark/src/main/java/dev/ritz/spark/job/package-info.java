/** The job that {@code spark-submit} runs: Parquet or CSV in, Parquet out. */
@NullMarked
package dev.ritz.spark.job;

import org.jspecify.annotations.NullMarked;
