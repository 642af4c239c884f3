package dev.defsmith.core.inherit;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * The last pass over a merged def, which settles each list of children and takes out the attributes
 * that only steer loading. What it does not change stays shared.
 */
abstract class Finish {
  /** The element with the children that stay. */
  abstract Element settle(Element element);

  abstract boolean steers(Attribute attribute, Element holder, boolean isDef);

  final Element def(Element def) {
    return finish(def, true);
  }

  private Element finish(Element written, boolean isDef) {
    Element element = written.isBare() ? written : settle(written);
    for (int i = written.attributeCount() - 1; i >= 0; i--) {
      if (steers(written.attribute(i), written, isDef)) {
        element = element.without(written.attribute(i).name());
      }
    }
    List<Node> children = null;
    for (int i = 0; !element.isBare() && i < element.childCount(); i++) {
      if (element.child(i) instanceof Element child
          && (child.attributeCount() > 0 || !child.isBare())) {
        Element finished = finish(child, false);
        if (finished != child) {
          children = children == null ? new ArrayList<>(element.children()) : children;
          children.set(i, finished);
        }
      }
    }
    return children == null ? element : element.withChildren(children);
  }
}
