package dev.defsmith.core.bind;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.model.Converted;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes values from elements by their shapes, and goes on after a fault. Each method gives null for
 * a value that failed. For one thread.
 */
final class Binder {
  static final Origin NOWHERE = new Source("", "").origin();

  private final Trail trail;
  private final TextBinder texts;
  private final Slips slips;
  private final ObjectBinder objects;

  Binder(Types types, Lookups lookups, Trail trail) {
    this.trail = trail;
    this.texts = new TextBinder(lookups, trail);
    this.slips = new Slips(types, trail);
    this.objects = new ObjectBinder(types, trail, this, texts, slips);
  }

  @Nullable Object bind(Shape shape, Element element, @Nullable Site site) {
    if (shape instanceof Nested place) {
      return objects.bind(place, element, site);
    } else if (shape instanceof Converted converted) {
      int before = trail.failures;
      Object written = bind(converted.inner(), element, site);
      return trail.failures > before ? null : texts.convert(converted, written, element, site);
    } else if (shape instanceof Shape.Raw) {
      return element;
    }
    if (element.attributeCount() > 0) {
      slips.attributes(element, shape);
    }
    if (shape instanceof Shape.ListOf list) {
      return list(list, element, site);
    } else if (shape instanceof Shape.MapOf map) {
      return map(map, element, site);
    } else if (element.hasElements()) {
      slips.unexpected(element, element.elements().get(0), shape.describe(), "");
      return null;
    }
    return texts.bind(shape, element, site);
  }

  private @Nullable Object list(Shape.ListOf shape, Element element, @Nullable Site site) {
    List<Object> items = new ArrayList<>(element.childCount());
    boolean isWhole = true;
    for (int i = 0; i < element.childCount() && !trail.isFull(); i++) {
      if (element.child(i) instanceof Element item && item.name().equals("li")) {
        isWhole &= add(items, bind(shape.item(), item, site)) || shape.item().isText();
      } else {
        slips.notAnItem(element, element.child(i), shape);
        isWhole = false;
      }
    }
    return isWhole ? TextBinder.collect(shape, items) : null;
  }

  private @Nullable Object map(Shape.MapOf shape, Element element, @Nullable Site site) {
    ImmutableMap.Builder<Object, Object> entries =
        ImmutableMap.builderWithExpectedSize(element.childCount());
    Map<String, Element> spelled = Maps.newHashMapWithExpectedSize(element.childCount());
    for (int i = 0; i < element.childCount() && !trail.isFull(); i++) {
      if (!(element.child(i) instanceof Element entry)) {
        slips.unexpected(element, element.child(i), shape.describe(), "write <Key>value</Key>");
        continue;
      }
      boolean isLong = entry.name().equals("li");
      Element keyAt = isLong ? entry.child("Key") : entry;
      Element valueAt = isLong ? entry.child("Value") : entry;
      if (keyAt == null || valueAt == null || (isLong && entry.childCount() > 2)) {
        String help = "name the element for its key, as in <Health>100</Health>";
        String message = "an <li> in <" + element.name() + "> takes one <Key> and one <Value>";
        trail.fail(BindFault.UNEXPECTED_CONTENT, entry, message, help);
        continue;
      }
      String name = isLong ? keyAt.text() : entry.name();
      Object key =
          isLong
              ? bind(shape.key(), keyAt, site)
              : texts.bind(shape.key(), name, entry.mod(), entry, site);
      Object value = bind(shape.value(), valueAt, site);
      // Where a child spells its parent's key in another way, the child's value wins.
      Element first = spelled.put(name, entry);
      if (first != null && first.mod().equals(entry.mod())) {
        slips.twice(BindFault.DUPLICATE_MAP_KEY, first, entry, name, "keep one of them");
      } else if (key != null && value != null) {
        entries.put(key, value);
      }
    }
    return entries.buildKeepingLast();
  }

  static boolean add(List<Object> items, @Nullable Object item) {
    return item != null && items.add(item);
  }
}
