package dev.defsmith.core.patch;

import dev.defsmith.core.read.MapKeys;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.LongList;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Stretch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Puts each field in the place of the one of its name, and adds each item that is not there. */
final class Upsert {
  private enum Identity implements Stretch.Facet {
    OF_CHILD;

    @Override
    public void accept(Node node, Consumer<Object> marks) {
      marks.accept(identity(node));
    }
  }

  private Upsert() {}

  /** The same element if nothing changes. */
  static Element into(Element holder, List<Element> parts, MapKeys keys) {
    List<Node> children = holder.editChildren(parts.size());
    Map<Object, Integer> places = new HashMap<>();
    for (int i = 0; i < children.size() && !(children instanceof LongList); i++) {
      places.putIfAbsent(identity(children.get(i)), i);
    }
    boolean isChanged = false;
    for (Element part : parts) {
      Object identity = identity(part);
      int place =
          children instanceof LongList list
              ? list.find(Identity.OF_CHILD, identity)
              : places.getOrDefault(identity, -1);
      if (identity instanceof String) {
        place = keys.counterpart(part, holder, children, place);
      }
      if (place < 0) {
        places.putIfAbsent(identity, children.size());
        isChanged |= children.add(part);
      } else if (identity instanceof String) {
        children.set(place, part);
        isChanged = true;
      }
    }
    return isChanged ? holder.withChildren(children) : holder;
  }

  /** A field's name, or all that an item holds. */
  private static Object identity(Node node) {
    return node instanceof Element field && !field.name().equals("li")
        ? field.name()
        : SameContent.EQUIVALENCE.wrap(node);
  }
}
