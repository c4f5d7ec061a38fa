/** Results as single HTML files that work offline. */
@NullMarked
package dev.ritz.web.report;

import org.jspecify.annotations.NullMarked;
