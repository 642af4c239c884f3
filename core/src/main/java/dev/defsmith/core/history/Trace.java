package dev.defsmith.core.history;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attribute or element of one def, with all that was written to it. It is immutable. */
public final class Trace {
  private final Node node;
  private final List<Write> writes;

  private final boolean isUntouched;

  /** Made when first asked for, if untouched. Threads that race make equal lists. */
  private volatile @Nullable List<Trace> parts;

  private Trace(Node node, List<Write> writes, @Nullable List<Trace> edited) {
    this.node = node;
    this.writes = writes;
    this.parts = edited;
    this.isUntouched = edited == null;
  }

  static Trace of(Node node, @Nullable Element operation, Element holder) {
    return new Trace(node, List.of(Write.of(node, operation, holder)), null);
  }

  /** The latest version, which for a removed node is the last that there was. */
  public Node node() {
    return node;
  }

  /** Oldest first, and never empty. */
  public List<Write> writes() {
    return writes;
  }

  public Write lastWrite() {
    return writes.get(writes.size() - 1);
  }

  public boolean isRemoved() {
    return lastWrite().kind() == Write.Kind.REMOVE;
  }

  /** Whether nothing in it has changed since it was first written. */
  public boolean isUntouched() {
    return isUntouched;
  }

  /** Its attributes and child elements, and then those that were removed. */
  public List<Trace> parts() {
    List<Trace> known = parts;
    if (known == null) {
      Write write = lastWrite();
      known = new ArrayList<>();
      for (Node part : Parts.of(node)) {
        known.add(of(part, write.operation(), write.holder()));
      }
      parts = known;
    }
    return Collections.unmodifiableList(known);
  }

  /** This trace after an operation has turned its node into another. */
  Trace become(Node next, Element operation) {
    if (next == node && !isRemoved()) {
      return this;
    }
    Element holder = lastWrite().holder();
    List<Write> all =
        isRemoved() || changesValue(next) ? plus(Write.of(next, operation, holder)) : writes;
    List<Trace> present = new ArrayList<>();
    List<Trace> removed = new ArrayList<>();
    parts().forEach(part -> (part.isRemoved() ? removed : present).add(part));

    List<Node> after = Parts.of(next);
    Pairing pairing = new Pairing(next, Lists.transform(present, Trace::node), after);
    List<Trace> result = new ArrayList<>(after.size());
    for (int i = 0; i < after.size(); i++) {
      Node part = after.get(i);
      int partner = pairing.partner(i);
      Trace old = partner != Pairing.NONE ? present.get(partner) : revive(part, next, removed);
      result.add(old == null ? of(part, operation, holder) : old.become(part, operation));
    }
    result.addAll(removed);
    for (int i = 0; i < present.size(); i++) {
      if (pairing.isGone(i)) {
        result.add(present.get(i).remove(operation));
      }
    }
    return new Trace(next, all, result);
  }

  Trace remove(Element operation) {
    if (isRemoved()) {
      return this;
    }
    return new Trace(
        node,
        plus(new Write(Write.Kind.REMOVE, "", operation, operation, lastWrite().holder())),
        parts().stream().map(part -> part.remove(operation)).toList());
  }

  /** An element that only gains, loses or keeps parts has no value of its own to change. */
  private boolean changesValue(Node next) {
    Node before = Write.carrier(node);
    Node after = Write.carrier(next);
    return before != after && !(before instanceof Element && after instanceof Element);
  }

  /** A field that comes back goes on with its history, while a new list item is just new. */
  private static @Nullable Trace revive(Node part, Node holder, List<Trace> removed) {
    for (int i = Parts.isItem(part, holder) ? -1 : removed.size() - 1; i >= 0; i--) {
      if (Parts.name(removed.get(i).node).equals(Parts.name(part))) {
        return removed.remove(i);
      }
    }
    return null;
  }

  private List<Write> plus(Write write) {
    return ImmutableList.<Write>builder().addAll(writes).add(write).build();
  }
}
