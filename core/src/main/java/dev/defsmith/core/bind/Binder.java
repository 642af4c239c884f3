package dev.defsmith.core.bind;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.type.TypeFault;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.schemas.model.Converted;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Property.Kind;
import dev.defsmith.schemas.model.Scalar;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes objects from elements by their shapes, and goes on after a fault. Each method gives null
 * for a value that failed. For one thread.
 */
final class Binder {
  /** Stands for a field that is written, but whose value is lost. */
  private static final Object LOST = new Object();

  /** Stands for a field that a slip was meant to set. */
  private static final Object MEANT = new Object();

  static final Origin NOWHERE = new Source("", "").origin();

  private final Types types;
  private final Trail trail;
  private final TextBinder texts;
  private final Slips slips;

  Binder(Types types, DefTable table, Trail trail) {
    this.types = types;
    this.trail = trail;
    this.texts = new TextBinder(table, trail);
    this.slips = new Slips(trail);
  }

  @Nullable Object bind(Shape shape, Element element, @Nullable Site site) {
    if (shape instanceof Nested place) {
      ObjectType type = type(place, element);
      return type == null ? null : object(type, element, site);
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

  private @Nullable ObjectType type(Nested place, Element element) {
    Attribute named = element.attribute("Class");
    ObjectType type;
    if (named != null) {
      Answer<ObjectType> answer = types.choose(place, named.mod(), named.text());
      type = answer.value();
      if (type == null) {
        trail.fail(answer.complaint(), named);
        return null;
      }
    } else if (place.needsClass()) {
      trail.fail(types.missingClass(element, place), element);
      return null;
    } else {
      type = place.own();
    }
    if (!type.faults().isEmpty()) {
      for (Diagnostic fault : types.faults(type, element.origin())) {
        trail.fail(new Fault(fault, null, null));
      }
      return null;
    }
    trail.samples.object(type, element);
    return type;
  }

  private @Nullable Object object(ObjectType type, Element element, @Nullable Site parent) {
    Site site = new Site(parent, element, type);
    @Nullable Object[] values = new Object[type.properties().size()];
    int before = trail.failures;
    boolean isWhole = attributes(type, element, site, values);
    isWhole &= children(type, element, site, values);
    isWhole &= leftOut(type, element, site, values);
    if (!isWhole) {
      return null;
    }
    // With only some values lost, a stand-in lets the objects inside it be checked in this run.
    boolean isStandIn = trail.failures > before;
    try {
      Object object = type.create(values, type.needsOrigin() ? element.origin() : NOWHERE);
      if (isStandIn) {
        site.object = object;
      } else {
        trail.made(object, site);
      }
      return object;
    } catch (Throwable e) {
      if (!isStandIn) {
        trail.fail(Fault.thrown(e, type.raw(), element.origin(), element));
      }
      return null;
    }
  }

  private boolean attributes(
      ObjectType type, Element element, Site site, @Nullable Object[] values) {
    boolean isWhole = true;
    for (int i = 0; i < element.attributeCount(); i++) {
      Attribute attribute = element.attribute(i);
      Property field = type.attribute(attribute.name());
      if (field != null) {
        site.current = field;
        values[field.index()] = orLost(texts.bind(field.shape(), attribute, site));
      } else if (!attribute.name().equals("Class")) {
        excuse(slips.unknown(type, element, attribute, attribute.name()), values);
        isWhole = false;
      }
    }
    return isWhole;
  }

  private boolean children(ObjectType type, Element element, Site site, @Nullable Object[] values) {
    boolean isWhole = true;
    List<Object> items = null;
    for (int i = 0; i < element.childCount() && !trail.isFull(); i++) {
      Node node = element.child(i);
      Property field = node instanceof Element child ? type.element(child.name()) : type.text();
      site.current = field;
      if (field == null) {
        if (node instanceof Element child) {
          excuse(slips.unknown(type, element, child, child.name()), values);
        } else {
          slips.strayText(type, element, node);
          type.properties().forEach(any -> excuse(element.hasElements() ? null : any, values));
        }
        isWhole = false;
      } else if (!(node instanceof Element child)) {
        Object value = element.hasElements() ? null : texts.bind(field.shape(), element, site);
        values[field.index()] = orLost(value);
      } else if (field.kind() == Kind.ITEMS) {
        items = items == null ? new ArrayList<>() : items;
        isWhole &= add(items, bind(field.elementShape(), child, site));
      } else if (values[field.index()] != null && values[field.index()] != MEANT) {
        Element first = requireNonNull(element.child(child.name()));
        slips.twice(BindFault.DUPLICATE_FIELD, first, child, field.spelling(), "keep one of them");
      } else {
        Object value = bind(field.shape(), child, site);
        values[field.index()] = orLost(value);
        isWhole &= value != null || field.shape().isText();
      }
    }
    if (items != null) {
      Property field = requireNonNull(type.element("li"));
      values[field.index()] = TextBinder.collect((Shape.ListOf) field.shape(), items);
    }
    return isWhole;
  }

  /** Fills in the defaults, and reports the required fields that are not there. */
  private boolean leftOut(ObjectType type, Element element, Site site, @Nullable Object[] values) {
    boolean isWhole = true;
    List<Property> fields = type.properties();
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      if (value != null && value != LOST && value != MEANT) {
        continue;
      }
      Property field = fields.get(i);
      String text = field.defaultText();
      values[i] = null;
      if (field.required()) {
        isWhole = false;
        if (value == null) {
          slips.missing(type, element, field);
        }
      } else if (text != null) {
        site.current = field;
        values[i] = fallback(field, text, element, site);
      }
    }
    return isWhole;
  }

  private @Nullable Object fallback(Property field, String text, Element element, Site site) {
    if (!(field.shape().written() instanceof Nested)) {
      boolean hasNames = !(field.shape() instanceof Scalar);
      String writer = hasNames ? types.modOf(field.field().getDeclaringClass()) : "";
      Attribute place = Attribute.at(element, field.name(), "");
      return texts.bind(field.shape(), text, writer, place, site);
    } else if (site.depth > 2 * XmlReader.MAX_DEPTH) {
      String message = "the default of " + field.field().getName() + " contains itself";
      trail.fail(new Fault(TypeFault.BAD_DEF_CLASS.error(element.origin(), message), null, null));
      return null;
    }
    return bind(field.shape(), Element.at(element, field.name()), site);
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
    Map<Object, Object> entries = new LinkedHashMap<>();
    Map<String, Element> spelled = new HashMap<>();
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
      Element first = spelled.putIfAbsent(name, entry);
      if (first != null && first.mod().equals(entry.mod())) {
        slips.twice(BindFault.DUPLICATE_MAP_KEY, first, entry, name, "keep one of them");
      } else if (key != null && value != null) {
        entries.put(key, value);
      }
    }
    return ImmutableMap.copyOf(entries);
  }

  private static boolean add(List<Object> items, @Nullable Object item) {
    return item != null && items.add(item);
  }

  private static Object orLost(@Nullable Object value) {
    return value == null ? LOST : value;
  }

  /** Keeps a field that was written wrongly from being reported as missing too. */
  private static void excuse(@Nullable Property meant, @Nullable Object[] values) {
    if (meant != null && values[meant.index()] == null) {
      values[meant.index()] = MEANT;
    }
  }
}
