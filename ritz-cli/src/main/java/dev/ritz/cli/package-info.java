/** The command line: argument parsing and printing, with no logic of its own. */
@NullMarked
package dev.ritz.cli;

import org.jspecify.annotations.NullMarked;
