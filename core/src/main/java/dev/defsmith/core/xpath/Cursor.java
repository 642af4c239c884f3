package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A node at one place of a document, as it was when selected. Cursors sort in document order. */
public final class Cursor implements Comparable<Cursor> {
  /** The depth of {@code <Defs>}. The document node is above it. */
  static final int ROOT = 1;

  static final int DEF = 2;

  private final @Nullable Cursor parent;
  private final Node node;
  final int depth;
  final int slot;

  /** The place among the parent's children, or in the slot. Attributes count up to -1. */
  final int index;

  Cursor(@Nullable Cursor parent, Node node, int slot, int index) {
    this.parent = parent;
    this.node = node;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.slot = slot;
    this.index = index;
  }

  public Node node() {
    return node;
  }

  public @Nullable Cursor parent() {
    return parent;
  }

  /** Whether this is {@code <Defs>} itself, whose {@link #node} does not hold the defs. */
  public boolean isRoot() {
    return depth <= ROOT;
  }

  public boolean isDef() {
    return depth == DEF && index >= 0;
  }

  /** How many elements below a def this lies. */
  public int depthInDef() {
    return depth - DEF;
  }

  /** The def that holds this node, or null at the root. */
  public @Nullable Element def() {
    return !isRoot() && ancestor(DEF).node instanceof Element def ? def : null;
  }

  Cursor child(Node child, int position) {
    return new Cursor(this, child, slot, position);
  }

  Cursor ancestor(int level) {
    Cursor cursor = this;
    while (cursor.depth > level) {
      cursor = Objects.requireNonNull(cursor.parent);
    }
    return cursor;
  }

  /** The node as XPath reads it, below the root. */
  Node whole() {
    return node instanceof Text && depth > DEF && ancestor(depth - 1).node instanceof Element holder
        ? wholeText(holder, index)
        : node;
  }

  /** To XPath, texts that touch are one. */
  static Node wholeText(Element holder, int index) {
    Node text = holder.child(index);
    for (int i = index + 1; i < holder.childCount() && holder.child(i) instanceof Text next; i++) {
      text = Text.at(text, text.text().concat(next.text()));
    }
    return text;
  }

  /** Whether XPath sees that child as the rest of the text before it. */
  static boolean continuesText(Element holder, int index) {
    return index > 0
        && holder.child(index) instanceof Text
        && holder.child(index - 1) instanceof Text;
  }

  @Override
  public int compareTo(Cursor other) {
    int order = Integer.compare(slot, other.slot);
    if (order != 0) {
      return order;
    }
    int shared = Math.min(depth, other.depth);
    order = depth - other.depth;
    Cursor a = ancestor(shared);
    Cursor b = other.ancestor(shared);
    for (; a != null && b != null && a != b; a = a.parent, b = b.parent) {
      order = a.index == b.index ? order : a.index - b.index;
    }
    return order;
  }
}
