package dev.defsmith.core.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A CRC-32 of what trees hold, whatever their encoding, layout and comments. Saves store it, so it
 * must never change.
 */
public final class Checksum {
  private final CRC32 crc = new CRC32();

  /** Most texts are a few ASCII letters, for which a call into the CRC costs more than they do. */
  private final byte[] buffer = new byte[8192];

  private int size;

  /** Eight hexadecimal digits. */
  public static String of(List<Element> trees) {
    Checksum sum = new Checksum();
    trees.forEach(sum::add);
    return sum.digits();
  }

  /** The sum of all that has been added. */
  public String digits() {
    flush();
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  /** Adds a start tag, for a tree that comes piece by piece. */
  public void open(Element element) {
    add('<', element.name());
    for (int i = 0; i < element.attributeCount(); i++) {
      add(' ', element.attribute(i).name());
      add('=', element.attribute(i).text());
    }
  }

  /** Adds an end tag. */
  public void close() {
    add('/', "");
  }

  public void add(Element element) {
    open(element);
    if (!element.hasElements()) {
      add('>', element.text());
    }
    for (int i = 0; element.hasElements() && i < element.childCount(); i++) {
      if (element.child(i) instanceof Element child) {
        add(child);
      } else {
        add('>', element.child(i).text());
      }
    }
    close();
  }

  private void add(char mark, String text) {
    if (size + text.length() >= buffer.length) {
      flush();
    }
    buffer[size++] = (byte) mark;
    int plain = 0;
    for (; plain < text.length() && size < buffer.length && text.charAt(plain) < 0x80; plain++) {
      buffer[size++] = (byte) text.charAt(plain);
    }
    if (plain < text.length()) {
      flush();
      crc.update(text.substring(plain).getBytes(UTF_8));
    }
  }

  private void flush() {
    crc.update(buffer, 0, size);
    size = 0;
  }
}
