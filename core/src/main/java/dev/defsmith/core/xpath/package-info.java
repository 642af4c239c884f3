/**
 * All defs as one document that XPath selects from. Usual paths go through an index and a plain
 * walk; Saxon starts only for the steps and predicates beyond them, and for queries, rules and
 * XSLT.
 */
@NullMarked
package dev.defsmith.core.xpath;

import org.jspecify.annotations.NullMarked;
