/** The model file: a zip of JSON and safetensors that needs no other file. */
@NullMarked
package dev.ritz.store;

import org.jspecify.annotations.NullMarked;
