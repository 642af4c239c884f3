/**
 * What an editor asks about a file that is being typed: completions, definitions, references, notes
 * and fixes. Start at {@link dev.defsmith.core.assist.Assistant}.
 */
@NullMarked
package dev.defsmith.core.assist;

import org.jspecify.annotations.NullMarked;
