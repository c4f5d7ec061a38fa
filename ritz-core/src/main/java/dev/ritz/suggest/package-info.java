/** From a model's scores to answers: training for a question, confidence, ranked lists and reasons. */
@NullMarked
package dev.ritz.suggest;

import org.jspecify.annotations.NullMarked;
