/** The corpus that the default model is pretrained on. */
@NullMarked
package dev.ritz.bench.pretrain;

import org.jspecify.annotations.NullMarked;
