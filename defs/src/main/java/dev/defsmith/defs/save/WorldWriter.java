package dev.defsmith.defs.save;

import static com.google.common.base.Preconditions.checkArgument;

import dev.defsmith.core.xml.Checksum;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.core.xml.XmlWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/**
 * Turns a {@code <World>} into bytes piece by piece. The tree of a whole world would take twice as
 * long, as the collector keeps copying it.
 */
final class WorldWriter {
  private final XmlWriter xml = new XmlWriter();
  private final Checksum checksum = new Checksum();
  private final Deque<Element> open = new ArrayDeque<>();

  /** Writes an element with the children that it has, and leaves it open for more. */
  void open(Element element) {
    Element escaped = Escapes.escape(element.withChildren(List.of()));
    checksum.open(escaped);
    xml.open(escaped, open.size());
    open.push(escaped);
    element.elements().forEach(this::add);
  }

  void add(Element element) {
    checkArgument(open.size() + element.height() < XmlReader.MAX_DEPTH, "it is nested too deep");
    Element escaped = Escapes.escape(element);
    checksum.add(escaped);
    xml.add(escaped, open.size());
  }

  /** Closes what is open. The result makes a new copy of the whole document on each call. */
  Supplier<byte[]> finish(int format, List<SavedMod> mods) {
    while (!open.isEmpty()) {
      checksum.close();
      xml.close(open.pop(), open.size());
    }
    String sum = checksum.digits();
    byte[] world = xml.toBytes();
    return () -> Envelope.around(format, mods, sum, world);
  }
}
