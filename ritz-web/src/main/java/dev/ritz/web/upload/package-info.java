/** From an uploaded file to a trained model, without HTTP. */
@NullMarked
package dev.ritz.web.upload;

import org.jspecify.annotations.NullMarked;
