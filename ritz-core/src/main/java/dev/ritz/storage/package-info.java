/** Arrays that are written once, and then read from the heap or in place from a file. */
@NullMarked
package dev.ritz.storage;

import org.jspecify.annotations.NullMarked;
