package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Node;
import java.util.Comparator;
import java.util.List;

/**
 * A place directly under {@code <Defs>}. It starts with one def, and keeps whatever replaces it or
 * is inserted beside it, so no edit ever renumbers the others.
 */
final class Slot {
  static final int GONE = -1;
  static final Comparator<Slot> IN_ORDER = (a, b) -> a.position - b.position;

  /** Never changes, so that indexes can outlive a restart. */
  final int id;

  /** Its place in document order, or {@link #GONE}. */
  int position = GONE;

  Version first;
  Version now;

  /** What it held before the operation that last wrote it, and the number of that operation. */
  Version beforeWriter;

  int writer = -1;

  Slot(int id, List<Node> nodes) {
    this.id = id;
    this.first = new Version(this, nodes, null, null);
    this.now = first;
    this.beforeWriter = first;
  }
}
