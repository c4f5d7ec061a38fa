/** How well scores tell links from non-links, and how good a ranking is. Every figure is a share from 0 to 1. */
@NullMarked
package dev.ritz.metrics;

import org.jspecify.annotations.NullMarked;
