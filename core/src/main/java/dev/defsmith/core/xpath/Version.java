package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a slot held at one time. Versions compare by identity. */
final class Version {
  final Slot slot;
  final List<Node> nodes;
  final @Nullable Version previous;

  /** The operation that wrote it, or null for a slot's first. */
  final @Nullable Node cause;

  Version(Slot slot, List<Node> nodes, @Nullable Version previous, @Nullable Node cause) {
    this.slot = slot;
    this.nodes = nodes;
    this.previous = previous;
    this.cause = cause;
  }

  void addCursors(Cursor root, List<Cursor> out) {
    for (int i = 0; i < nodes.size(); i++) {
      out.add(new Cursor(root, nodes.get(i), slot.position, i));
    }
  }
}
