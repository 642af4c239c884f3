package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Node;

/** The meaning of {@code refers-to(nodes, id)}. */
public interface References {
  /** For a document in which no name means anything. */
  References NONE = (node, id) -> false;

  /**
   * Whether the node's text, or its name as in a map's shorthand, means the def, def type or class
   * of that full name.
   */
  boolean refersTo(Node node, String id);
}
