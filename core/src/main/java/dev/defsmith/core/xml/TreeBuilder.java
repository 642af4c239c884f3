package dev.defsmith.core.xml;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import java.util.Arrays;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Builds the tree of one file from the parser's events. */
final class TreeBuilder {
  private final XMLStreamReader2 parser;
  private final Source source;
  private final boolean rimworld;
  private final Strings names;
  private final Strings texts;

  /** The finished children of all open elements, innermost last. */
  private Node[] stack = new Node[64];

  private int top;
  private int depth;

  /** How many elements so far have had attributes. */
  private int marked;

  private @Nullable Element failedIn;

  TreeBuilder(
      XMLStreamReader2 parser, Source source, Dialect dialect, Strings names, Strings texts) {
    this.names = names;
    this.texts = texts;
    this.parser = parser;
    this.source = source;
    this.rimworld = dialect == Dialect.RIMWORLD;
  }

  Element build() throws XMLStreamException, XmlReader.Refusal {
    if (rimworld && "1.1".equals(parser.getVersion())) {
      throw new XmlReader.Refusal(
          XmlFault.MALFORMED_XML
              .error(new Origin(source, 1, 1), "RimWorld cannot read XML 1.1")
              .withHelp("write version=\"1.0\""));
    }
    for (int event = parser.next();
        event != XMLStreamConstants.START_ELEMENT;
        event = parser.next()) {
      if (event == XMLStreamConstants.DTD) {
        throw new XmlReader.Refusal(
            XmlFault.DOCTYPE_REFUSED
                .error(here(), "a DOCTYPE is not allowed, as it could read other files")
                .withHelp("remove it, and write out the text of any entity that it declares"));
      }
    }
    Element root = element(false);
    while (parser.hasNext()) {
      parser.next();
    }
    parser.close();
    return root;
  }

  /** The element in which the parser failed. */
  @Nullable Element innermostOpen() {
    return failedIn;
  }

  private Element element(boolean keepBlanks) throws XMLStreamException, XmlReader.Refusal {
    if (++depth > XmlReader.MAX_DEPTH) {
      throw new XmlReader.Refusal(
          XmlFault.XML_TOO_DEEP
              .error(here(), "elements nest more than " + XmlReader.MAX_DEPTH + " deep")
              .withHelp("look for start tags that should be closed earlier"));
    }
    Location start = parser.getLocation();
    int line = start.getLineNumber();
    int column = start.getColumnNumber();
    String name = names.of(parser.getLocalName());
    Attribute[] attributes = attributes(line, column);
    marked += attributes.length > 0 ? 1 : 0;
    int markedAbove = marked;
    for (Attribute attribute : attributes) {
      if (rimworld && attribute.name().equals("xml:space")) {
        keepBlanks = attribute.text().equals("preserve");
      }
    }
    try {
      long tagEnd = offset() + name.length() + "<>".length();
      int first = top;
      int event = parser.next();
      // The usual field: one text, directly after a bare start tag.
      if (event == XMLStreamConstants.CHARACTERS && offset() == tagEnd && !startsWithBlank()) {
        String text =
            texts.of(parser.getTextCharacters(), parser.getTextStart(), parser.getTextLength());
        event = parser.next();
        if (event == XMLStreamConstants.END_ELEMENT) {
          depth--;
          return new Element(source, line, column, name, rimworld ? text : trim(text));
        }
        event = pushText(line, column + name.length() + "<>".length(), text, event);
      }
      Node[] children = children(first, event, keepBlanks);
      depth--;
      return new Element(source, line, column, name, attributes, children, marked == markedAbove);
    } catch (XMLStreamException e) {
      if (failedIn == null) {
        failedIn = new Element(source, line, column, name, attributes, Element.NO_CHILDREN);
      }
      throw e;
    }
  }

  private Attribute[] attributes(int line, int column) {
    int count = parser.getAttributeCount();
    if (count == 0) {
      return Element.NO_ATTRIBUTES;
    }
    Attribute[] attributes = new Attribute[count];
    int kept = 0;
    for (int i = 0; i < count; i++) {
      String name = parser.getAttributeLocalName(i);
      String value = parser.getAttributeValue(i);
      if (!rimworld) {
        if (name.startsWith("xmlns") || (name.startsWith("xsi:") && name.endsWith("Location"))) {
          continue;
        }
        name = name.equals("class") ? "Class" : name;
        value = trim(value);
      }
      attributes[kept++] = new Attribute(source, line, column, name, texts.of(value), false);
    }
    return kept == count ? attributes : Arrays.copyOf(attributes, kept);
  }

  private Node[] children(int first, int event, boolean keepBlanks)
      throws XMLStreamException, XmlReader.Refusal {
    while (event != XMLStreamConstants.END_ELEMENT) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        push(element(keepBlanks));
      } else if (event == XMLStreamConstants.CDATA && rimworld) {
        Origin start = here();
        push(new Text(source, start.line(), start.column(), parser.getText(), Text.Form.CDATA));
      } else if (isText(event) && (keepBlanks || !parser.isWhiteSpace())) {
        Origin start = here();
        int column =
            start.column() + (event == XMLStreamConstants.CDATA ? "<![CDATA[".length() : 0);
        String text = parser.getText();
        event = pushText(start.line(), column, text, parser.next());
        continue;
      }
      event = parser.next();
    }
    Node[] children = Element.NO_CHILDREN;
    if (top > first) {
      children = new Node[top - first];
      System.arraycopy(stack, first, children, 0, children.length);
    }
    top = first;
    return children;
  }

  private long offset() {
    return parser.getLocationInfo().getStartingCharOffset();
  }

  private boolean startsWithBlank() {
    return parser.getTextLength() == 0
        || isBlank(parser.getTextCharacters()[parser.getTextStart()]);
  }

  /** Text that is pasted from a web page brings no-break and zero-width spaces with it. */
  private static boolean isBlank(char c) {
    return c <= ' '
        ? Character.isWhitespace(c)
        : c >= 0xA0 && (Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF);
  }

  private static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (start < end && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /**
   * Adds a text that has just been read. In Defsmith, all text up to the next tag is one trimmed
   * value.
   *
   * @param event the one after the text
   * @return the first event that is not yet dealt with
   */
  private int pushText(int line, int column, String text, int event) throws XMLStreamException {
    if (rimworld) {
      push(new Text(source, line, column, text, Text.Form.TYPED));
      return event;
    }
    StringBuilder pieces = null;
    while (event != XMLStreamConstants.END_ELEMENT && event != XMLStreamConstants.START_ELEMENT) {
      if (isText(event)) {
        pieces = (pieces == null ? new StringBuilder(text) : pieces).append(parser.getText());
      }
      event = parser.next();
    }
    text = pieces == null ? text : pieces.toString();
    for (int i = 0; i < text.length() && isBlank(text.charAt(i)); i++) {
      boolean newline = text.charAt(i) == '\n';
      line += newline ? 1 : 0;
      column = newline ? 1 : column + 1;
    }
    text = trim(text);
    if (!text.isEmpty()) {
      push(new Text(source, line, column, texts.of(text), Text.Form.TYPED));
    }
    return event;
  }

  private static boolean isText(int event) {
    return event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA;
  }

  private void push(Node node) {
    if (top == stack.length) {
      stack = Arrays.copyOf(stack, top * 2);
    }
    stack[top++] = node;
  }

  private Origin here() {
    Location location = parser.getLocation();
    return new Origin(source, location.getLineNumber(), location.getColumnNumber());
  }
}
