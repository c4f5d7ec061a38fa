/** The one registry of model names. */
@NullMarked
package dev.ritz.catalog;

import org.jspecify.annotations.NullMarked;
