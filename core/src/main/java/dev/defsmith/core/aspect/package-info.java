/** The aspect tree: live objects made of parts, each built from immutable props in a def. */
@NullMarked
package dev.defsmith.core.aspect;

import org.jspecify.annotations.NullMarked;
