/** LLwLC+, the default model: pair evidence, a signed decoder and the LLwLC block, learned in rounds. */
@NullMarked
package dev.ritz.model.plus;

import org.jspecify.annotations.NullMarked;
