/** Asks the resolved defs a question in XPath 3.1, and tells where each answer was written. */
@NullMarked
package dev.defsmith.core.query;

import org.jspecify.annotations.NullMarked;
