package dev.defsmith.core.history;

import com.google.common.collect.Lists;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An attribute or element of a resolved def, with its history. Parts are traced when asked for. */
public final class Field {
  private final Node node;
  private final List<Trace> layers;
  private final Overlay overlay;
  private final Write source;
  private final boolean isRemoved;

  /**
   * @param layers what the parents, the def itself and keyed items hold at this place
   */
  Field(Node node, List<Trace> layers, Overlay overlay) {
    this(node, layers, overlay, sourceOf(node, layers));
  }

  private Field(Node node, List<Trace> layers, Overlay overlay, Write source) {
    this.node = node;
    this.layers = layers;
    this.overlay = overlay;
    this.source = source;
    this.isRemoved = source.kind() == Write.Kind.REMOVE;
  }

  private static Write sourceOf(Node node, List<Trace> layers) {
    Node carrier = Write.carrier(node);
    for (int i = layers.size() - 1; i >= 0; i--) {
      if (!layers.get(i).isRemoved() && Write.carrier(layers.get(i).node()) == carrier) {
        return layers.get(i).lastWrite();
      }
    }
    return Overlay.top(layers).lastWrite();
  }

  /** The node in the resolved def; for a removed field, as it last was. */
  public Node node() {
    return node;
  }

  /** Whether a patch or a list item took this away, so that the resolved def lacks it. */
  public boolean isRemoved() {
    return isRemoved;
  }

  /** Whether it holds a value or is empty, and does not only hold other fields. */
  public boolean isValue() {
    return isRemoved || !Parts.value(node).isEmpty() || Parts.of(node).isEmpty();
  }

  /** The write that gave it its value, or that removed it. */
  public Write source() {
    return source;
  }

  /** The other writes to this place, latest first. Parents come after their children. */
  public List<Write> earlier() {
    List<Write> others = new ArrayList<>();
    for (Trace layer : layers) {
      for (Write write : layer.writes()) {
        if (write.node() != source.node() || write.holder() != source.holder()) {
          others.add(write);
        }
      }
    }
    return Lists.reverse(others);
  }

  /** Whether all of it came with {@link #source}, and none of it replaced anything. */
  public boolean isPlain() {
    return layers.size() == 1 && layers.get(0).isUntouched() && !isRemoved;
  }

  /** Its attributes and child elements in order, and then those that were removed. */
  public List<Field> parts() {
    if (isRemoved || node instanceof Attribute) {
      return List.of();
    }
    List<Field> removed = new ArrayList<>();
    Map<Object, Deque<List<Trace>>> standing = new HashMap<>();
    for (List<Trace> group : isPlain() ? List.<List<Trace>>of() : overlay.groups(layers)) {
      Trace top = Overlay.top(group);
      Write removal = overlay.removal(top);
      if (removal == null) {
        standing.computeIfAbsent(identity(top.node()), key -> new ArrayDeque<>(1)).push(group);
      } else {
        removed.add(
            new Field((top.isRemoved() ? top : group.get(0)).node(), group, overlay, removal));
      }
    }
    // One patch can put the very same item in a parent and its child, and the child's is the surer
    // to be there. So they are dealt out from the end.
    List<Field> fields = new ArrayList<>();
    for (Node part : Lists.reverse(Parts.of(node))) {
      Deque<List<Trace>> found = standing.isEmpty() ? null : standing.get(identity(part));
      List<Trace> group =
          found == null
              ? List.of(Trace.of(part, source.operation(), source.holder()))
              : found.size() > 1 ? take(found, part) : found.element();
      fields.add(new Field(part, group, overlay));
    }
    Collections.reverse(fields);
    fields.addAll(removed);
    return fields;
  }

  private static List<Trace> take(Deque<List<Trace>> groups, Node part) {
    List<Trace> best =
        groups.stream()
            .filter(group -> Overlay.top(group).node() == part)
            .findFirst()
            .orElseGet(groups::element);
    groups.remove(best);
    return best;
  }

  /** The XPath step to each of some {@link #parts}. A removed one has no number. */
  public static List<String> steps(List<Field> parts) {
    List<String> steps =
        Parts.steps(parts.stream().filter(part -> !part.isRemoved).map(Field::node).toList());
    parts.subList(steps.size(), parts.size()).forEach(part -> steps.add(Parts.name(part.node)));
    return steps;
  }

  /** A merged item keeps the start tag of the last of the items that it is made of. */
  private Object identity(Node part) {
    return Parts.isItem(part, node) ? part.origin() : overlay.name(part, node);
  }
}
