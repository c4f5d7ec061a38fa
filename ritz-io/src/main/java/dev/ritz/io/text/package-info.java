/** Bytes to checked lines of text, and text to numbers and times. Every limit on input is stated here. */
@NullMarked
package dev.ritz.io.text;

import org.jspecify.annotations.NullMarked;
