/** Rows of cells and their header, from delimited text, workbooks and Parquet. */
@NullMarked
package dev.ritz.io.table;

import org.jspecify.annotations.NullMarked;
