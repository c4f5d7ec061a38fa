/** The scripts and styles that the reports and the server's page share. */
@NullMarked
package dev.ritz.web;

import org.jspecify.annotations.NullMarked;
