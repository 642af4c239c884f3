package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.List;

/** The meaning of {@code def(names)} and {@code class-name(element)}. */
public interface Names extends References {
  /** The places in the list of defs of those that a node's text or name means. */
  List<Integer> defsMeantBy(Node node);

  /** The places of the defs that have a full or short id. */
  List<Integer> defsCalled(String id);

  /** The full name of a def's type, or of the class in any other element's {@code Class}. */
  String className(Element element, boolean isDef);
}
