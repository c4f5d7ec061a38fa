/** What every model is ({@code Trainer}, {@code Scorer}, {@code Ranker}), and the training loop that all share. */
@NullMarked
package dev.ritz.model;

import org.jspecify.annotations.NullMarked;
