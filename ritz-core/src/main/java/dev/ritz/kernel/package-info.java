/** Dense and sparse arithmetic behind one interface: the Vector API, or plain Java when its module is off. */
@NullMarked
package dev.ritz.kernel;

import org.jspecify.annotations.NullMarked;
