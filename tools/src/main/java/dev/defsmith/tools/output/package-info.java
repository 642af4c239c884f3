/**
 * The forms in which commands print: text for people, and JSON, SARIF and annotations for tools.
 */
@NullMarked
package dev.defsmith.tools.output;

import org.jspecify.annotations.NullMarked;
