/** Graph auto-encoders: an encoder gives each node a vector, and a decoder scores pairs of vectors. */
@NullMarked
package dev.ritz.model.autoencoder;

import org.jspecify.annotations.NullMarked;
