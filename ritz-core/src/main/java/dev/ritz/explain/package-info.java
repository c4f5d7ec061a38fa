/** Why a pair has its confidence: the facts that join it, and what the model makes of them. */
@NullMarked
package dev.ritz.explain;

import org.jspecify.annotations.NullMarked;
