package dev.defsmith.core.history;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import dev.defsmith.core.xml.XmlWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The attributes and child elements of an element as one list, and how paths name them. */
public final class Parts {
  private static final Pattern INDENT = Pattern.compile(">\n *+<");

  private Parts() {}

  /** Attributes first. An attribute has no parts. */
  public static List<Node> of(Node node) {
    if (!(node instanceof Element element)
        || (!element.hasElements() && element.attributeCount() == 0)) {
      return List.of();
    }
    List<Node> parts = new ArrayList<>(element.attributeCount() + element.childCount());
    for (int i = 0; i < element.attributeCount(); i++) {
      parts.add(element.attribute(i));
    }
    for (int i = 0; i < element.childCount(); i++) {
      if (element.child(i) instanceof Element child) {
        parts.add(child);
      }
    }
    return parts;
  }

  /** Such as {@code Price} or {@code @Class}. */
  public static String name(Node part) {
    return part instanceof Attribute attribute ? "@" + attribute.name() : ((Element) part).name();
  }

  /** Whether a part is one of many in a list, where any other is known by its name. */
  public static boolean isItem(Node part, Node holder) {
    return part instanceof Element element
        && (element.name().equals("li") || Dialect.RIMWORLD_LISTS.contains(name(holder)));
  }

  /** The XPath step to each of the parts, such as {@code li[2]}. */
  public static List<String> steps(List<Node> parts) {
    Multiset<String> all = HashMultiset.create();
    parts.forEach(part -> all.add(name(part)));
    Multiset<String> passed = HashMultiset.create();
    List<String> steps = new ArrayList<>(parts.size());
    for (Node part : parts) {
      String name = name(part);
      boolean numbered = name.equals("li") || all.count(name) > 1;
      steps.add(numbered ? name + "[" + (passed.add(name, 1) + 1) + "]" : name);
    }
    return steps;
  }

  /** A path within a def, one step longer. The def's own path is empty. */
  public static String below(String path, String step) {
    return path.isEmpty() ? step : path + "/" + step;
  }

  /** A node's own text, without that of the elements in it. */
  public static String value(Node node) {
    if (!(node instanceof Element element) || !element.hasElements()) {
      return node.text();
    }
    String text = "";
    for (int i = 0; i < element.childCount(); i++) {
      text = element.child(i) instanceof Text stray ? text.concat(stray.text()) : text;
    }
    return text;
  }

  /** The text of a plain value, or else the XML on one line. */
  public static String content(Node node) {
    return node instanceof Element element
            && (element.hasElements() || element.attributeCount() > 0)
        ? INDENT.matcher(XmlWriter.toXml(element)).replaceAll("><")
        : node.text();
  }
}
