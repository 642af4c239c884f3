package dev.defsmith.core.history;

import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the parts that stand for the same value, in elements that lie over one another. */
public record Overlay(XmlContext context) {

  /**
   * Groups the parts of some elements: fields by name, and list items by {@code Key} or unique
   * class. Parts whose conditions are not met are left out.
   *
   * @param layers lowest first, which is also the order within each group
   */
  public List<List<Trace>> groups(List<Trace> layers) {
    List<List<Trace>> groups = new ArrayList<>();
    Map<String, List<Trace>> byKey = new HashMap<>();
    for (Trace layer : layers) {
      for (Trace part : layer.parts()) {
        if (part.node() instanceof Element element && !context.requirements().areMet(element)) {
          continue;
        }
        List<String> keys = keys(part.node(), layer.node());
        List<Trace> group = null;
        for (int i = 0; group == null && i < keys.size(); i++) {
          group = byKey.get(keys.get(i));
        }
        if (group == null) {
          group = new ArrayList<>(2);
          groups.add(group);
        }
        group.add(part);
        for (int i = 0; i < keys.size(); i++) {
          byKey.put(keys.get(i), group);
        }
      }
    }
    return groups;
  }

  /** Parts that share one of these stand for the same value. */
  public List<String> keys(Node part, Node holder) {
    if (!Parts.isItem(part, holder)) {
      return List.of(name(part, holder));
    } else if (context.isRimWorld()) {
      return List.of();
    }
    List<String> keys = new ArrayList<>(0);
    String key = ((Element) part).value("Key");
    if (key != null) {
      keys.add("key " + key);
    }
    Attribute type = ((Element) part).attribute("Class");
    if (type != null && context.vocabulary().isUnique(type)) {
      keys.add("class " + context.vocabulary().className(type));
    }
    return keys;
  }

  /** What tells a part that is no list item from the others. */
  String name(Node part, Node holder) {
    return part instanceof Element field && holder instanceof Element outer
        ? context.keys().meaning(field, outer)
        : Parts.name(part);
  }

  /** What takes a node away: a patch, or the node itself as an item with {@code Remove}. */
  public @Nullable Write removal(Trace trace) {
    Write last = trace.lastWrite();
    if (trace.isRemoved()) {
      return last;
    }
    return trace.node() instanceof Element item
            && item.name().equals("li")
            && "true".equalsIgnoreCase(item.value("Remove"))
            && !context.isRimWorld()
        ? new Write(Write.Kind.REMOVE, "", item, last.operation(), last.holder())
        : null;
  }

  /** The member of a group that has the last word. */
  public static Trace top(List<Trace> group) {
    for (int i = group.size() - 1; i >= 0; i--) {
      if (!group.get(i).isRemoved()) {
        return group.get(i);
      }
    }
    return group.get(group.size() - 1);
  }
}
