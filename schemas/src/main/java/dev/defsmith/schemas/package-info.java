/** What the author of a def class needs: Def, references, keys and annotations. */
@NullMarked
package dev.defsmith.schemas;

import org.jspecify.annotations.NullMarked;
