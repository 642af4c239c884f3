package dev.defsmith.core.history;

import com.google.common.collect.Lists;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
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
    return isRemoved
        || !(node instanceof Element element)
        || (!element.hasElements() && (element.childCount() > 0 || element.attributeCount() == 0));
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
    List<Field> fields = new ArrayList<>();
    if (isRemoved) {
      return fields;
    }
    List<List<Trace>> groups = isPlain() ? List.of() : overlay.groups(layers);
    Map<Object, Deque<List<Trace>>> index = new HashMap<>();
    for (List<Trace> group : groups) {
      Trace top = Overlay.top(group);
      if (top.removal() == null) {
        index.computeIfAbsent(identity(top.node()), key -> new ArrayDeque<>(1)).add(group);
      }
    }
    for (Node part : Parts.of(node)) {
      Deque<List<Trace>> found = index.get(identity(part));
      // One patch can put the very same item in a parent and in its child.
      List<Trace> group =
          found == null
              ? List.of(Trace.of(part, source.operation(), source.holder()))
              : found.size() > 1 ? found.remove() : found.element();
      fields.add(new Field(part, group, overlay));
    }
    for (List<Trace> group : groups) {
      Trace top = Overlay.top(group);
      Write removal = top.removal();
      if (removal != null) {
        Node last = top.isRemoved() ? top.node() : group.get(0).node();
        fields.add(new Field(last, group, overlay, removal));
      }
    }
    return fields;
  }

  /** A merged item keeps the start tag of the last of the items that it is made of. */
  private Object identity(Node part) {
    return Parts.isItem(part, node) ? part.origin() : Parts.name(part);
  }
}
