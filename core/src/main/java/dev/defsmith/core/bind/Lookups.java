package dev.defsmith.core.bind;

import dev.defsmith.core.xml.Node;
import org.jspecify.annotations.Nullable;

/**
 * Asks a table for defs, and remembers, as a mod names the same few stats and tags over and over.
 * For one thread.
 */
final class Lookups {
  private static final int FEW = 8;
  private static final int MANY = 1024;

  final DefTable table;

  /** The latest look-up for each hash. It starts small, as a save makes one for each value. */
  private @Nullable Use[] recent = new Use[FEW];

  private long finds;

  Lookups(DefTable table) {
    this.table = table;
  }

  Use find(Node node, String writer, String name, Class<?> type) {
    recent = ++finds == MANY ? new Use[MANY] : recent;
    int slot = name.hashCode() & (recent.length - 1);
    Use use = recent[slot];
    if (use == null
        || use.type() != type
        || !use.name().equals(name)
        || !use.writer().equals(writer)) {
      use = new Use(node, writer, name, type, table.find(writer, name, type));
    } else if (use.node() != node) {
      use = new Use(node, writer, name, type, use.target());
    }
    recent[slot] = use;
    return use;
  }
}
