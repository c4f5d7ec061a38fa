/** What the page and the reports both show. */
@NullMarked
package dev.ritz.web.view;

import org.jspecify.annotations.NullMarked;
