/** Tensors, reverse-mode gradients, layers and Adam: only the operations that the models use. */
@NullMarked
package dev.ritz.nn;

import org.jspecify.annotations.NullMarked;
