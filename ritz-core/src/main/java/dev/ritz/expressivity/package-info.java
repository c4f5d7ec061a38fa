/** Which graphs the Ritz values of their links tell apart, beside the Weisfeiler-Leman test. */
@NullMarked
package dev.ritz.expressivity;

import org.jspecify.annotations.NullMarked;
