/** A saved model behind an HTTP API and a page. */
@NullMarked
package dev.ritz.web.server;

import org.jspecify.annotations.NullMarked;
