package dev.defsmith.core.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes trees as indented XML that reads back to the same values. It fills byte buffers that it
 * uses again, since strings on the way would be a third of all that a large dump allocates.
 */
public final class XmlWriter {
  private static final int DEFS_PER_CHUNK = 64;
  private static final int CHUNKS_AT_ONCE = 16;

  private byte[] out = new byte[256];
  private int size;

  /** One element, with no line break after it. */
  public static String toXml(Element element) {
    XmlWriter writer = new XmlWriter();
    writer.element(element, 0);
    return new String(writer.out, 0, writer.size, UTF_8);
  }

  /** A whole UTF-8 document of {@code <Defs>}. The stream is not closed. */
  public static void writeDefs(List<Element> defs, OutputStream stream) throws IOException {
    stream.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Defs>".getBytes(UTF_8));
    List<XmlWriter> writers = Stream.generate(XmlWriter::new).limit(CHUNKS_AT_ONCE).toList();
    for (var chunks : Lists.partition(Lists.partition(defs, DEFS_PER_CHUNK), CHUNKS_AT_ONCE)) {
      IntStream.range(0, chunks.size()).parallel().forEach(i -> writers.get(i).fill(chunks.get(i)));
      for (XmlWriter writer : writers.subList(0, chunks.size())) {
        stream.write(writer.out, 0, writer.size);
      }
    }
    stream.write("\n</Defs>\n".getBytes(UTF_8));
    stream.flush();
  }

  private void fill(List<Element> defs) {
    size = 0;
    defs.forEach(def -> add(def, 1));
  }

  /** Writes a start tag on a new line, for a tree that comes piece by piece. */
  public void open(Element element, int depth) {
    newLine(depth);
    startTag(element);
    put('>');
  }

  /** Writes a whole element on a new line. */
  public void add(Element element, int depth) {
    newLine(depth);
    element(element, depth);
  }

  /** Writes an end tag on a new line. */
  public void close(Element element, int depth) {
    newLine(depth);
    endTag(element);
  }

  /** All that has been written, in UTF-8. */
  public byte[] toBytes() {
    return Arrays.copyOf(out, size);
  }

  private void startTag(Element element) {
    put('<').text(element.name(), false);
    for (int i = 0; i < element.attributeCount(); i++) {
      Attribute attribute = element.attribute(i);
      put(' ')
          .text(attribute.name(), false)
          .put('=')
          .put('"')
          .text(attribute.text(), true)
          .put('"');
    }
  }

  private void endTag(Element element) {
    put('<').put('/').text(element.name(), false).put('>');
  }

  private void element(Element element, int depth) {
    startTag(element);
    if (element.childCount() == 0) {
      put('/').put('>');
      return;
    }
    put('>');
    if (element.hasElements()) {
      children(element, depth);
    } else {
      text(element.text(), false);
    }
    endTag(element);
  }

  private void children(Element element, int depth) {
    // A line break after text would change the text.
    boolean afterText = false;
    for (int i = 0; i < element.childCount(); i++) {
      Node child = element.child(i);
      if (child instanceof Element nested) {
        if (!afterText) {
          newLine(depth + 1);
        }
        element(nested, depth + 1);
      } else {
        text(child.text(), false);
      }
      afterText = child instanceof Text;
    }
    if (!afterText) {
      newLine(depth);
    }
  }

  private void newLine(int depth) {
    put('\n').reserve(2 * depth);
    Arrays.fill(out, size, size + 2 * depth, (byte) ' ');
    size += 2 * depth;
  }

  private XmlWriter text(String text, boolean inAttribute) {
    int length = text.length();
    reserve(length);
    byte[] bytes = out;
    int plain = 0;
    for (int at = size; plain < length; plain++) {
      char c = text.charAt(plain);
      if (c > '~' || (c <= '>' && (c < ' ' || c == '&' || c == '<' || c == '>' || c == '"'))) {
        break;
      }
      bytes[at++] = (byte) c;
    }
    size += plain;
    return plain == length ? this : put(escape(text.substring(plain), inAttribute).getBytes(UTF_8));
  }

  private static String escape(String text, boolean inAttribute) {
    StringBuilder escaped = new StringBuilder(text.length() + 16);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '&' || c == '<' || c == '>' || (c == '"' && inAttribute)) {
        escaped.append(c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&quot;");
      } else if (Character.isISOControl(c) && (inAttribute || (c != '\n' && c != '\t'))) {
        escaped.append("&#").append((int) c).append(';');
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  private XmlWriter put(char ascii) {
    reserve(1);
    out[size++] = (byte) ascii;
    return this;
  }

  private XmlWriter put(byte[] bytes) {
    reserve(bytes.length);
    System.arraycopy(bytes, 0, out, size, bytes.length);
    size += bytes.length;
    return this;
  }

  private void reserve(int more) {
    if (size + more > out.length) {
      out = Arrays.copyOf(out, 2 * (size + more));
    }
  }
}
