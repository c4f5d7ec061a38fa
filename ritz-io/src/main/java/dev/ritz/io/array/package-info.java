/** Numeric arrays: MatrixMarket, NumPy, and the pickles of SciPy and PyTorch, read as data. */
@NullMarked
package dev.ritz.io.array;

import org.jspecify.annotations.NullMarked;
