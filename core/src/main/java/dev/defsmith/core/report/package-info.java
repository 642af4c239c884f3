/**
 * One HTML file with the mods, their defs and what went wrong. XSLT makes the page; the defs go in
 * as data, which the browser reads piece by piece.
 */
@NullMarked
package dev.defsmith.core.report;

import org.jspecify.annotations.NullMarked;
