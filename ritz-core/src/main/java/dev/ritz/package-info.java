/** The few types that a program needs to train a model, ask it and save it. */
@NullMarked
package dev.ritz;

import org.jspecify.annotations.NullMarked;
