package dev.defsmith.core.history;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Overlap;
import dev.defsmith.core.xml.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One attribute or element of one def, with all that was written to it. Only its {@link Timeline}
 * changes it, while making it.
 */
public final class Trace {
  private Node node;
  private final List<Write> writes = new ArrayList<>(1);
  private boolean isUntouched = true;

  /** Made when first asked for. Threads that race make equal lists. */
  private volatile @Nullable List<Trace> present;

  private final List<Trace> removed = new ArrayList<>();

  private Trace(Node node, Write first) {
    this.node = node;
    writes.add(first);
  }

  static Trace of(Node node, @Nullable Element operation, Element holder) {
    return new Trace(node, Write.of(node, operation, holder));
  }

  /** The latest version, which for a removed node is the last that there was. */
  public Node node() {
    return node;
  }

  /** Oldest first, and never empty. */
  public List<Write> writes() {
    return Collections.unmodifiableList(writes);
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
    return removed.isEmpty()
        ? Collections.unmodifiableList(present())
        : ImmutableList.copyOf(Iterables.concat(present(), removed));
  }

  private List<Trace> present() {
    List<Trace> known = present;
    if (known == null) {
      Write write = writes.get(0);
      known = new ArrayList<>();
      for (Node part : Parts.of(node)) {
        known.add(of(part, write.operation(), write.holder()));
      }
      present = known;
    }
    return known;
  }

  /** Notes that an operation has turned its node into another. */
  Trace become(Node next, Element operation) {
    if (next == node && !isRemoved()) {
      return this;
    }
    List<Trace> changed = present();
    List<Node> after;
    boolean isWritten;
    if (node instanceof Element old && next instanceof Element edited && isAligned(old, edited)) {
      // Only a few items of a long list differ, and the others need no look.
      Overlap same = Overlap.of(old, edited);
      changed = changed.subList(old.attributeCount() + same.front(), changed.size() - same.back());
      after =
          new ArrayList<>(
              edited.children().subList(same.front(), edited.childCount() - same.back()));
      isWritten = after.removeIf(Text.class::isInstance);
    } else {
      after = Parts.of(next);
      isWritten = changesValue(next);
    }
    if (isRemoved() || isWritten) {
      writes.add(Write.of(next, operation, lastWrite().holder()));
    }
    node = next;
    isUntouched = false;
    replace(changed, after, operation);
    return this;
  }

  /**
   * Whether the attributes have stayed, and the old children, none of them text, have their traces
   * after theirs.
   */
  private boolean isAligned(Element old, Element edited) {
    return present().size() == old.attributeCount() + old.childCount()
        && Iterables.elementsEqual(old.attributes(), edited.attributes());
  }

  private void replace(List<Trace> traces, List<Node> after, Element operation) {
    Pairing pairing = new Pairing(node, Lists.transform(traces, Trace::node), after);
    List<Trace> result = new ArrayList<>(after.size());
    for (int i = 0; i < after.size(); i++) {
      Node part = after.get(i);
      int partner = pairing.partner(i);
      Trace old = partner != Pairing.NONE ? traces.get(partner) : revive(part);
      result.add(
          old == null ? of(part, operation, lastWrite().holder()) : old.become(part, operation));
    }
    for (int i = 0; i < traces.size(); i++) {
      if (pairing.isGone(i)) {
        removed.add(traces.get(i).remove(operation));
      }
    }
    traces.clear();
    traces.addAll(result);
  }

  Trace remove(Element operation) {
    present().forEach(part -> part.remove(operation));
    removed.addAll(0, present());
    present().clear();
    writes.add(new Write(Write.Kind.REMOVE, "", operation, operation, lastWrite().holder()));
    isUntouched = false;
    return this;
  }

  /** An element that only gains, loses or keeps parts has no value of its own to change. */
  private boolean changesValue(Node next) {
    Node before = Write.carrier(node);
    Node after = Write.carrier(next);
    return before != after && !(before instanceof Element && after instanceof Element);
  }

  /** A field that comes back goes on with its history, while a new list item is just new. */
  private @Nullable Trace revive(Node part) {
    for (int i = Parts.isItem(part, node) ? -1 : removed.size() - 1; i >= 0; i--) {
      if (Parts.name(removed.get(i).node).equals(Parts.name(part))) {
        return removed.remove(i);
      }
    }
    return null;
  }
}
