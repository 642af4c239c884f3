package dev.defsmith.core.assist;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An element of a draft with its offsets. Only {@link Markup} changes it. */
final class Tag {
  /**
   * An attribute.
   *
   * @param valueStart the offset after its opening quote, or -1 if it has none yet
   */
  record Pair(String name, int start, int valueStart, int valueEnd) {
    int nameEnd() {
      return start + name.length();
    }

    /** The name as the loader reads it. */
    String meaning() {
      return name.equals("class") ? "Class" : name;
    }
  }

  /** Null for the document, which holds the root. */
  final @Nullable Tag parent;

  final String name;

  /** The offset of its {@code <}. */
  final int start;

  final int depth;
  final List<Pair> pairs = new ArrayList<>(0);
  final List<Tag> children = new ArrayList<>(0);

  /** Whether the start tag has its {@code >}. */
  boolean isFinished;

  int contentStart;
  int contentEnd;

  /** Whether an end tag of its name stands at {@link #contentEnd}. */
  boolean isClosed;

  Tag(@Nullable Tag parent, String name, int start) {
    this.parent = parent;
    this.name = name;
    this.start = start;
    this.depth = parent == null ? 0 : parent.depth + 1;
  }

  int nameEnd() {
    return start + 1 + name.length();
  }

  boolean has(String attribute) {
    return pairs.stream().anyMatch(pair -> pair.name.equals(attribute));
  }

  /** Whether this is a root that holds items, and not a bare def. */
  boolean isList() {
    return depth == 1 && (name.equals("Defs") || name.equals("Patch") || name.equals("Rules"));
  }
}
