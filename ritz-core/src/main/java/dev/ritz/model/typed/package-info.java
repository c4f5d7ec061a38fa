/** The parts of the default model for typed links, each as a model of its own. */
@NullMarked
package dev.ritz.model.typed;

import org.jspecify.annotations.NullMarked;
