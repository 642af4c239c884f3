package dev.defsmith.core.history;

import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the parts that stand for the same value, in elements that lie over one another. */
public record Overlay(Vocabulary vocabulary, Requirements requirements) {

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
        if (part.node() instanceof Element element && !requirements.areMet(element)) {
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

  private List<String> keys(Node part, Node holder) {
    if (!Parts.isItem(part, holder)) {
      return List.of(Parts.name(part));
    }
    List<String> keys = new ArrayList<>(0);
    String key = ((Element) part).value("Key");
    if (key != null) {
      keys.add("key " + key);
    }
    Attribute type = ((Element) part).attribute("Class");
    if (type != null && vocabulary.isUnique(type)) {
      keys.add("class " + vocabulary.className(type));
    }
    return keys;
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
