package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one slot of the document held at one time. A slot starts with one def, and keeps whatever
 * replaces it or is inserted beside it, so no edit ever renumbers the others.
 *
 * @param cause the operation that wrote it, or null for a def as read
 */
record Version(int slot, List<Node> nodes, @Nullable Version previous, @Nullable Node cause) {
  void addCursors(Cursor root, List<Cursor> out) {
    for (int i = 0; i < nodes.size(); i++) {
      out.add(new Cursor(root, nodes.get(i), slot, i));
    }
  }
}
