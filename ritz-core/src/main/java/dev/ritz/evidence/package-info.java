/** What a view says about a pair: walks, neighbourhoods, content and the whole graph's spectrum. */
@NullMarked
package dev.ritz.evidence;

import org.jspecify.annotations.NullMarked;
