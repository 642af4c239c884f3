package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a slot held at one time. Versions compare by identity. */
final class Version {
  final Slot slot;
  final @Nullable Version previous;

  /** The operation that wrote it, or null for a slot's first. */
  final @Nullable Node cause;

  /** Nearly all hold one def, which needs no list. */
  private final @Nullable Element only;

  private final List<Node> several;

  Version(Slot slot, List<Node> nodes, @Nullable Version previous, @Nullable Node cause) {
    this.slot = slot;
    this.previous = previous;
    this.cause = cause;
    this.only = nodes.size() == 1 && nodes.get(0) instanceof Element def ? def : null;
    this.several = only == null ? nodes : List.of();
  }

  int size() {
    return only == null ? several.size() : 1;
  }

  Node node(int place) {
    return only == null ? several.get(place) : only;
  }

  /** A new list. */
  List<Node> nodes() {
    List<Node> nodes = new ArrayList<>(size());
    for (int i = 0; i < size(); i++) {
      nodes.add(node(i));
    }
    return nodes;
  }
}
