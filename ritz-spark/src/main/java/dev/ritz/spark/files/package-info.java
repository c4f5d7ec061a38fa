/** Files on their way between storage, the driver and executors. Internal. */
@NullMarked
package dev.ritz.spark.files;

import org.jspecify.annotations.NullMarked;
