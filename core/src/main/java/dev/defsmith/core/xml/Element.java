package dev.defsmith.core.xml;

import dev.defsmith.core.diagnostic.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An element with its attributes and children. Its origin is the {@code <} of its start tag. The
 * indexed accessors allocate nothing; the {@code with} methods return a changed copy.
 */
public final class Element extends Node {
  static final Attribute[] NO_ATTRIBUTES = {};
  static final Node[] NO_CHILDREN = {};

  private final String name;
  private final Attribute[] attributes;
  private final boolean hasElements;
  private final boolean isBare;

  /**
   * The children as a {@code Node[]}. Most elements hold one text on their own line, and keep just
   * its {@code String}, or its {@code Text} once somebody has asked for the node: that halves the
   * memory of a large load. A long list of elements that patches edit is a {@link LongList}.
   */
  private Object content;

  Element(
      Source source, int line, int column, String name, Attribute[] attributes, Node[] children) {
    this(source, line, column, name, attributes, children, false);
  }

  Element(
      Source source,
      int line,
      int column,
      String name,
      Attribute[] attributes,
      Node[] children,
      boolean isBare) {
    super(source, line, column);
    this.name = name;
    this.attributes = attributes;
    this.content = children;
    boolean any = false;
    for (int i = 0; i < children.length && !any; i++) {
      any = children[i] instanceof Element;
    }
    this.hasElements = any;
    this.isBare = isBare || !any;
  }

  /** An element without attributes, whose one text follows its start tag. */
  Element(Source source, int line, int column, String name, String text) {
    super(source, line, column);
    this.name = name;
    this.attributes = NO_ATTRIBUTES;
    this.content = text;
    this.hasElements = false;
    this.isBare = true;
  }

  private Element(Element tag, LongList children) {
    super(tag.source, tag.line, tag.column);
    this.name = tag.name;
    this.attributes = tag.attributes;
    this.content = new LongList(children);
    this.hasElements = true;
    this.isBare = false;
  }

  private Node[] nodes() {
    if (content instanceof Node[] nodes) {
      return nodes;
    }
    return content instanceof LongList list ? list.flat() : new Node[] {onlyText()};
  }

  /** Nodes compare by identity, so all threads must get the same one. */
  private synchronized Text onlyText() {
    if (content instanceof String text) {
      int start = column + name.length() + "<>".length();
      content = new Text(source, line, start, text, Text.Form.TYPED);
    }
    return (Text) content;
  }

  /** An empty element that counts as written at the place of another node. */
  public static Element at(Node place, String name) {
    return new Element(place.source, place.line, place.column, name, NO_ATTRIBUTES, NO_CHILDREN);
  }

  /** An empty element that stands for a file as a whole, or for a line of it. */
  public static Element of(Source source, int line, String name) {
    return new Element(source, line, line == 0 ? 0 : 1, name, NO_ATTRIBUTES, NO_CHILDREN);
  }

  public String name() {
    return name;
  }

  public int attributeCount() {
    return attributes.length;
  }

  public Attribute attribute(int index) {
    return attributes[index];
  }

  public @Nullable Attribute attribute(String name) {
    for (Attribute attribute : attributes) {
      if (attribute.name().equals(name)) {
        return attribute;
      }
    }
    return null;
  }

  /** The value of an attribute. */
  public @Nullable String value(String attributeName) {
    Attribute attribute = attribute(attributeName);
    return attribute == null ? null : attribute.text();
  }

  public List<Attribute> attributes() {
    return Collections.unmodifiableList(Arrays.asList(attributes));
  }

  public int childCount() {
    if (content instanceof Node[] nodes) {
      return nodes.length;
    }
    return content instanceof LongList list ? list.size() : 1;
  }

  public Node child(int index) {
    return content instanceof LongList list ? list.get(index) : nodes()[index];
  }

  /** The first child element of that name. */
  public @Nullable Element child(String name) {
    for (Node child : branches()) {
      if (child instanceof Element element && element.name.equals(name)) {
        return element;
      }
    }
    return null;
  }

  /** The child element that RimWorld would take for a field of that name. */
  public @Nullable Element lastChildIgnoringCase(String name) {
    Node[] children = branches();
    for (int i = children.length - 1; i >= 0; i--) {
      if (children[i] instanceof Element element && element.name.equalsIgnoreCase(name)) {
        return element;
      }
    }
    return null;
  }

  /** How many nodes this tree has, counting a long text as several. */
  public int size() {
    if (!hasElements) {
      return 1 + attributes.length + childCount() + text().length() / 64;
    }
    int size = 1 + attributes.length;
    for (Node child : branches()) {
      size += child instanceof Element element ? element.size() : 1 + child.text().length() / 64;
    }
    return size;
  }

  /** How many levels of elements this tree has. */
  public int height() {
    int below = 0;
    for (Node child : branches()) {
      below = child instanceof Element element ? Math.max(below, element.height()) : below;
    }
    return below + 1;
  }

  /** Elements and texts, in order. */
  public List<Node> children() {
    return Collections.unmodifiableList(
        content instanceof LongList list ? list : Arrays.asList(nodes()));
  }

  /**
   * A copy of the children to change in about so many places and give to {@link #withChildren}. For
   * a few changes to a long list, neither step copies all of it.
   */
  public List<Node> editChildren(int edits) {
    if (LongList.pays(childCount(), edits)) {
      return content instanceof LongList list ? new LongList(list) : new LongList(nodes());
    }
    List<Node> copy = new ArrayList<>(childCount() + edits);
    for (Node child : nodes()) {
      copy.add(child);
    }
    return copy;
  }

  /** All children in stretches if they are a {@link LongList}, and else none. */
  public List<Stretch> stretches() {
    return content instanceof LongList list ? list.stretches() : List.of();
  }

  /** A new list of the children that are elements. */
  public List<Element> elements() {
    List<Element> elements = new ArrayList<>(childCount());
    for (Node child : branches()) {
      if (child instanceof Element element) {
        elements.add(element);
      }
    }
    return elements;
  }

  public boolean hasElements() {
    return hasElements;
  }

  /** Whether it is known that no element below this one has an attribute. */
  public boolean isBare() {
    return isBare;
  }

  /** The id of the mod that wrote the text, which a patch may have put into another's element. */
  public String textMod() {
    return content instanceof Node[] nodes && nodes.length > 0 ? nodes[0].mod() : mod();
  }

  /** Whether the only child is a text, and not CDATA. */
  public boolean isPlainText() {
    return content instanceof Node[] nodes
        ? nodes.length == 1 && nodes[0] instanceof Text text && !text.isCdata()
        : !hasElements;
  }

  /** The children if any is an element, else none. */
  private Node[] branches() {
    return hasElements ? nodes() : NO_CHILDREN;
  }

  @Override
  public String text() {
    if (content instanceof String text) {
      return text;
    }
    Node[] children = nodes();
    if (children.length == 1) {
      return children[0].text();
    }
    StringBuilder text = new StringBuilder();
    for (Node child : children) {
      text.append(child.text());
    }
    return text.toString();
  }

  @Override
  public boolean isComputed() {
    return content instanceof Node[] nodes && nodes.length == 1 && nodes[0].isComputed();
  }

  public Element withName(String name) {
    return new Element(source, line, column, name, attributes, nodes());
  }

  public Element withChildren(List<? extends Node> children) {
    if (children instanceof LongList list && list.size() > 1 && list.get(0) instanceof Element) {
      return new Element(this, list);
    }
    return new Element(source, line, column, name, attributes, children.toArray(NO_CHILDREN));
  }

  public Element withAttributes(List<Attribute> attributes) {
    return new Element(
        source, line, column, name, attributes.toArray(NO_ATTRIBUTES), nodes(), isBare);
  }

  /** Sets an attribute, in the place of one of the same name if there is one. */
  public Element with(Attribute attribute) {
    int at = 0;
    while (at < attributes.length && !attributes[at].name().equals(attribute.name())) {
      at++;
    }
    Attribute[] changed = Arrays.copyOf(attributes, Math.max(at + 1, attributes.length));
    changed[at] = attribute;
    return new Element(source, line, column, name, changed, nodes(), isBare);
  }

  public Element without(String attributeName) {
    Attribute attribute = attribute(attributeName);
    if (attribute == null) {
      return this;
    }
    List<Attribute> kept = new ArrayList<>(attributes());
    kept.remove(attribute);
    return withAttributes(kept);
  }
}
