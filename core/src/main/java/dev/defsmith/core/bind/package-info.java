/** XML to objects and back: binds resolved defs, resolves their references and links them. */
@NullMarked
package dev.defsmith.core.bind;

import org.jspecify.annotations.NullMarked;
