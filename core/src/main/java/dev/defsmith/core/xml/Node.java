package dev.defsmith.core.xml;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;

/**
 * An immutable piece of XML that knows where it was typed. Patches and inheritance share nodes
 * instead of copying them, so one node can stand in many defs, and nodes compare by identity.
 */
public abstract sealed class Node permits Element, Text, Attribute {
  final Source source;
  final int line;
  final int column;

  Node(Source source, int line, int column) {
    this.source = source;
    this.line = line;
    this.column = column;
  }

  public Origin origin() {
    return roughOrigin();
  }

  /** Like {@link #origin}, but reads no file: an attribute stands at its start tag. */
  public final Origin roughOrigin() {
    return new Origin(source, line, column);
  }

  /** The id of the mod that wrote this node. */
  public final String mod() {
    return source.mod();
  }

  public final Source source() {
    return source;
  }

  /** How a message names it: an element as {@code <Power>}, an attribute as {@code Power}. */
  public final String spelling() {
    if (this instanceof Element element) {
      return "<" + element.name() + ">";
    }
    return this instanceof Attribute attribute ? attribute.name() : "the text";
  }

  /** The value of a text or an attribute; for an element, all the text inside it. */
  public abstract String text();

  /**
   * Whether the text is a number that a patch calculated. A whole-number field rounds such a value,
   * where it would refuse a typed fraction.
   */
  public abstract boolean isComputed();
}
