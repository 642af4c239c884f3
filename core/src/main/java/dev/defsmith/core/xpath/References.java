package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Node;

/** The meaning of {@code refers-to(nodes, id)}. */
public interface References {
  /**
   * Whether the node's text, or its name as in a map's shorthand, means the def of that full id.
   */
  boolean refersTo(Node node, String id);
}
