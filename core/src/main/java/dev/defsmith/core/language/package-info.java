/**
 * What players read, in their language: keyed texts and translated def fields from {@code
 * Languages/}.
 */
@NullMarked
package dev.defsmith.core.language;

import org.jspecify.annotations.NullMarked;
