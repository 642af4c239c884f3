package dev.defsmith.core.xpath;

import com.google.common.collect.Lists;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import net.sf.saxon.om.GenericTreeInfo;
import net.sf.saxon.om.NamespaceMap;
import net.sf.saxon.om.NamespaceUri;
import net.sf.saxon.om.NodeInfo;
import net.sf.saxon.pattern.NodeTest;
import net.sf.saxon.str.StringView;
import net.sf.saxon.str.UnicodeString;
import net.sf.saxon.tree.iter.AxisIterator;
import net.sf.saxon.tree.wrapper.AbstractNodeWrapper;
import net.sf.saxon.type.Type;
import org.jspecify.annotations.Nullable;

/** Shows a cursor to Saxon as a node, and charges each move to the budget. */
final class SaxonNode extends AbstractNodeWrapper {
  record Tree(GenericTreeInfo info, Document document, Budget budget) {}

  final Cursor cursor;
  private final Tree tree;

  SaxonNode(Tree tree, Cursor cursor) {
    this.tree = tree;
    this.cursor = cursor;
    this.treeInfo = tree.info();
  }

  @Override
  public Object getUnderlyingNode() {
    return cursor;
  }

  @Override
  public int getNodeKind() {
    if (cursor.parent() == null) {
      return Type.DOCUMENT;
    } else if (cursor.node() instanceof Element) {
      return Type.ELEMENT;
    }
    return cursor.node() instanceof Attribute ? Type.ATTRIBUTE : Type.TEXT;
  }

  @Override
  public String getLocalPart() {
    if (cursor.node() instanceof Attribute attribute) {
      return attribute.name();
    }
    return cursor.parent() != null && cursor.node() instanceof Element element
        ? element.name()
        : "";
  }

  @Override
  public NamespaceUri getNamespaceUri() {
    return NamespaceUri.NULL;
  }

  @Override
  public String getPrefix() {
    return "";
  }

  @Override
  public NamespaceMap getAllNamespaces() {
    return NamespaceMap.emptyMap();
  }

  @Override
  public UnicodeString getUnicodeStringValue() {
    return StringView.of(tree.budget().read(tree.document().whole(cursor).text()));
  }

  @Override
  public @Nullable String getAttributeValue(NamespaceUri uri, String local) {
    return uri.isEmpty() && cursor.node() instanceof Element element ? element.value(local) : null;
  }

  @Override
  public @Nullable NodeInfo getParent() {
    tree.budget().spend(1);
    Cursor parent = cursor.parent();
    return parent == null ? null : new SaxonNode(tree, parent);
  }

  @Override
  protected AxisIterator iterateAttributes(NodeTest test) {
    Element element = (Element) cursor.node();
    List<Cursor> attributes = new ArrayList<>();
    for (int i = 0; i < element.attributeCount(); i++) {
      attributes.add(cursor.child(element.attribute(i), i - element.attributeCount()));
    }
    return iterate(attributes, test);
  }

  @Override
  protected AxisIterator iterateChildren(NodeTest test) {
    return iterate(childrenOf(cursor), test);
  }

  @Override
  protected AxisIterator iterateSiblings(NodeTest test, boolean forwards) {
    List<Cursor> all = childrenOf(cursor.ancestor(cursor.depth - 1));
    int found = Collections.binarySearch(all, cursor);
    // A node of an earlier version may be gone from its parent.
    int before = found < 0 ? -found - 1 : found;
    int after = found < 0 ? before : found + 1;
    return iterate(
        forwards ? all.subList(after, all.size()) : Lists.reverse(all.subList(0, before)), test);
  }

  private List<Cursor> childrenOf(Cursor parent) {
    tree.budget().spend(parent.node() instanceof Element element ? element.childCount() : 0);
    return tree.document().children(parent);
  }

  private AxisIterator iterate(List<Cursor> cursors, NodeTest test) {
    Iterator<Cursor> remaining = cursors.iterator();
    return new AxisIterator() {
      @Override
      public @Nullable NodeInfo next() {
        while (remaining.hasNext()) {
          tree.budget().spend(1);
          SaxonNode node = new SaxonNode(tree, remaining.next());
          if (test.test(node)) {
            return node;
          }
        }
        return null;
      }
    };
  }

  @Override
  public int compareOrder(NodeInfo other) {
    return Integer.signum(cursor.compareTo(((SaxonNode) other).cursor));
  }

  @Override
  public void generateId(StringBuilder buffer) {
    buffer.append('n').append(cursor.slot + 1);
    for (Cursor step = cursor; step != null; step = step.parent()) {
      buffer.append(step.index < 0 ? 'a' : 'c').append(Math.abs(step.index));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SaxonNode node && cursor.compareTo(node.cursor) == 0;
  }

  @Override
  public int hashCode() {
    return (cursor.slot * 31 + cursor.depth) * 31 + cursor.index;
  }
}
