package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import net.sf.saxon.om.FunctionItem;
import net.sf.saxon.om.Item;
import org.jspecify.annotations.Nullable;

/** One item of an expression's result: a node, or a value that it calculated. */
public final class Match {
  final Item item;

  Match(Item item) {
    this.item = item;
  }

  /** The node, unless this is a value or stands above the defs. */
  public @Nullable Node node() {
    return item instanceof SaxonNode node && !node.cursor.isRoot() ? node.cursor.node() : null;
  }

  /** The place of the def that holds the node in the list of defs, or -1. */
  public int def() {
    return item instanceof SaxonNode node && !node.cursor.isRoot() ? node.cursor.slot - 1 : -1;
  }

  /** The XPath from the def to the node; empty for the def itself and for a value. */
  public String path() {
    Deque<String> steps = new ArrayDeque<>();
    Cursor at = item instanceof SaxonNode node ? node.cursor : null;
    for (; at != null && at.depth > Cursor.DEF; at = at.parent()) {
      steps.push(step(at));
    }
    return String.join("/", steps);
  }

  private static String step(Cursor at) {
    if (!(at.node() instanceof Element element)) {
      return at.node() instanceof Attribute attribute ? "@" + attribute.name() : "text()";
    }
    Element holder = (Element) at.ancestor(at.depth - 1).node();
    boolean isNumbered = element.name().equals("li");
    int number = 1;
    for (int i = 0; i < holder.childCount(); i++) {
      if (i != at.index
          && holder.child(i) instanceof Element other
          && other.name().equals(element.name())) {
        isNumbered = true;
        number += i < at.index ? 1 : 0;
      }
    }
    return isNumbered ? element.name() + "[" + number + "]" : element.name();
  }

  /** The string value; for a map, an array or {@code <Defs>}, a form for people. */
  public String text() {
    if (item instanceof SaxonNode node && node.cursor.isRoot()) {
      return "<Defs>";
    }
    return item instanceof FunctionItem ? item.toString() : item.getStringValue();
  }
}
