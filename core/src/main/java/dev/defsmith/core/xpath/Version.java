package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a slot held at one time.
 *
 * @param cause the operation that wrote it, or null for the first
 */
record Version(Slot slot, List<Node> nodes, @Nullable Version previous, @Nullable Node cause) {
  void addCursors(Cursor root, List<Cursor> out) {
    for (int i = 0; i < nodes.size(); i++) {
      out.add(new Cursor(root, nodes.get(i), slot.position, i));
    }
  }
}
