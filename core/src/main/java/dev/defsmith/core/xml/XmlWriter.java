package dev.defsmith.core.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;

/** Writes trees as indented XML that reads back to the same values. */
public final class XmlWriter {
  private static final int DEFS_PER_CHUNK = 64;
  private static final int CHUNKS_PER_BATCH = 32;
  private static final List<String> INDENTS =
      IntStream.range(0, 32).mapToObj(depth -> "\n" + "  ".repeat(depth)).toList();

  private final StringBuilder out;

  private XmlWriter(int capacity) {
    out = new StringBuilder(capacity);
  }

  /** One element, with no line break after it. */
  public static String toXml(Element element) {
    XmlWriter writer = new XmlWriter(256);
    writer.element(element, 0);
    return writer.out.toString();
  }

  /** A whole UTF-8 document of {@code <Defs>}. The stream is not closed. */
  public static void writeDefs(List<Element> defs, OutputStream stream) throws IOException {
    stream.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Defs>".getBytes(UTF_8));
    for (var batch : Lists.partition(Lists.partition(defs, DEFS_PER_CHUNK), CHUNKS_PER_BATCH)) {
      for (byte[] chunk : batch.parallelStream().map(XmlWriter::chunk).toList()) {
        stream.write(chunk);
      }
    }
    stream.write("\n</Defs>\n".getBytes(UTF_8));
    stream.flush();
  }

  private static byte[] chunk(List<Element> defs) {
    XmlWriter writer = new XmlWriter(1 << 16);
    for (Element def : defs) {
      writer.newLine(1);
      writer.element(def, 1);
    }
    return writer.out.toString().getBytes(UTF_8);
  }

  private void element(Element element, int depth) {
    out.append('<').append(element.name());
    for (int i = 0; i < element.attributeCount(); i++) {
      Attribute attribute = element.attribute(i);
      out.append(' ').append(attribute.name()).append("=\"");
      escape(attribute.text(), true);
      out.append('"');
    }
    if (element.childCount() == 0) {
      out.append("/>");
      return;
    }
    out.append('>');
    // A line break next to text would change the text.
    boolean afterText = false;
    for (int i = 0; i < element.childCount(); i++) {
      Node child = element.child(i);
      if (child instanceof Element nested) {
        if (!afterText) {
          newLine(depth + 1);
        }
        element(nested, depth + 1);
      } else {
        escape(child.text(), false);
      }
      afterText = child instanceof Text;
    }
    if (!afterText) {
      newLine(depth);
    }
    out.append("</").append(element.name()).append('>');
  }

  private void newLine(int depth) {
    out.append(INDENTS.get(Math.min(depth, INDENTS.size() - 1)));
  }

  private void escape(String text, boolean inAttribute) {
    int written = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > '>' && c < 0x7f) {
        continue;
      }
      String escaped =
          switch (c) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> inAttribute ? "&quot;" : null;
            case '\n', '\t' -> inAttribute ? "&#" + (int) c + ";" : null;
            default -> Character.isISOControl(c) ? "&#" + (int) c + ";" : null;
          };
      if (escaped != null) {
        out.append(text, written, i).append(escaped);
        written = i + 1;
      }
    }
    out.append(written == 0 ? text : text.substring(written));
  }
}
