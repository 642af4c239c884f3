package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.read.BrokenDefs;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finishes a Defsmith def: an item with the key of an earlier one merges into it or removes it. */
final class KeyedItems extends Finish {
  private static final String KEY = "Key";
  private static final String REMOVE = "Remove";

  private final Merge merge;
  private final Diagnostics diagnostics;

  KeyedItems(Merge merge, Diagnostics diagnostics) {
    this.merge = merge;
    this.diagnostics = diagnostics;
  }

  @Override
  boolean steers(Attribute attribute, Element holder, boolean isDef) {
    return switch (attribute.name()) {
      case Merge.INHERIT -> {
        isTrue(attribute, diagnostics);
        yield true;
      }
      case Requirements.ALL, Requirements.ANY, BrokenDefs.MARK -> true;
      case KEY, REMOVE -> holder.name().equals("li");
      case "Name", "ParentName", "Abstract" -> isDef;
      default -> false;
    };
  }

  /** Reads {@code True} or {@code False} in any letter case, and reports anything else. */
  static boolean isTrue(@Nullable Attribute flag, Diagnostics diagnostics) {
    if (flag == null || flag.text().equalsIgnoreCase("false")) {
      return false;
    } else if (!flag.text().equalsIgnoreCase("true")) {
      diagnostics.add(
          InheritFault.BAD_FLAG
              .error(flag.origin(), flag.name() + " cannot be \"" + flag.text() + "\"")
              .withHelp("write True or False"));
    }
    return true;
  }

  @Override
  Element settle(Element list) {
    if (!needsFolding(list)) {
      return list;
    }
    List<@Nullable Node> items = new ArrayList<>(list.childCount());
    Map<String, Integer> byKey = new HashMap<>();
    Map<String, Integer> byClass = new HashMap<>();
    int searches = 0;
    for (Node child : list.children()) {
      if (!(child instanceof Element item) || !item.name().equals("li")) {
        items.add(child);
        continue;
      }
      String key = item.value(KEY);
      String type = uniqueClass(item);
      int place = earlier(byKey, key, items);
      place = place >= 0 ? place : earlier(byClass, type, items);
      if (isTrue(item.attribute(REMOVE), diagnostics)) {
        if (place >= 0) {
          items.set(place, null);
        } else if (!byKey.containsKey(key) && !byClass.containsKey(type)) {
          reportNothingToRemove(
              item, searches++ < Suggestions.MAX_SEARCHES ? byKey.keySet() : List.of());
        }
        continue;
      }
      if (place >= 0 && items.get(place) instanceof Element lower) {
        items.set(place, merge.over(item, lower, false));
        byClass.remove(uniqueClass(lower));
        type = uniqueClass((Element) Objects.requireNonNull(items.get(place)));
      } else {
        place = items.size();
        items.add(item);
      }
      if (key != null) {
        byKey.put(key, place);
      }
      if (type != null) {
        byClass.put(type, place);
      }
    }
    items.removeIf(Objects::isNull);
    return items.size() == list.childCount() ? list : list.withChildren(items);
  }

  private boolean needsFolding(Element list) {
    int keyed = 0;
    for (int i = 0; i < list.childCount(); i++) {
      if (list.child(i) instanceof Element item
          && item.attributeCount() > 0
          && item.name().equals("li")) {
        if (item.attribute(REMOVE) != null) {
          return true;
        }
        keyed +=
            list.childCount() > 1 && (item.attribute(KEY) != null || uniqueClass(item) != null)
                ? 1
                : 0;
      }
    }
    return keyed > 1;
  }

  private static int earlier(
      Map<String, Integer> places, @Nullable String key, List<@Nullable Node> items) {
    Integer place = key == null ? null : places.get(key);
    return place == null || items.get(place) == null ? -1 : place;
  }

  private @Nullable String uniqueClass(Element item) {
    Attribute type = item.attribute(Merge.CLASS);
    return type != null && merge.vocabulary().isUnique(type)
        ? merge.vocabulary().className(type)
        : null;
  }

  private void reportNothingToRemove(Element item, Iterable<String> keys) {
    String key = item.value(KEY);
    diagnostics.add(
        InheritFault.UNKNOWN_KEY
            .warning(
                item.origin(),
                "this removes nothing, as no earlier item has "
                    + (key == null ? "its key" : "the key " + key))
            .withHelp(
                Suggestions.didYouMean(key == null ? "" : key, keys)
                    .orElse("give both items the same Key; a unique aspect's Class is its key")));
  }
}
