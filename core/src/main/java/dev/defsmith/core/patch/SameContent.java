package dev.defsmith.core.patch;

import com.google.common.base.Equivalence;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Trees;

/** Lets nodes stand in a hash set by what they hold. */
final class SameContent extends Equivalence<Node> {
  static final SameContent EQUIVALENCE = new SameContent();

  private SameContent() {}

  @Override
  protected boolean doEquivalent(Node a, Node b) {
    return Trees.haveSameContent(a, b);
  }

  @Override
  protected int doHash(Node node) {
    if (!(node instanceof Element element)) {
      return node.text().hashCode();
    }
    int hash = element.name().hashCode();
    for (Attribute attribute : element.attributes()) {
      hash += (attribute.name().hashCode() | 1) * attribute.text().hashCode();
    }
    for (Node child : element.children()) {
      hash = 31 * hash + hash(child);
    }
    return hash;
  }
}
