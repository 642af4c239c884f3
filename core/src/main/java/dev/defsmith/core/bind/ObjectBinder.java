package dev.defsmith.core.bind;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.type.TypeFault;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Property.Kind;
import dev.defsmith.schemas.model.Scalar;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds the values that have fields. Each method gives null for a value that failed. */
final class ObjectBinder {
  /** Stands for a field that is written, but whose value is lost. */
  private static final Object LOST = new Object();

  /** Stands for a field that a slip was meant to set. */
  private static final Object MEANT = new Object();

  private final Types types;
  private final Trail trail;
  private final Binder binder;
  private final TextBinder texts;
  private final Slips slips;
  private final UnknownFields unknown;

  ObjectBinder(Types types, Trail trail, Binder binder, TextBinder texts, Slips slips) {
    this.types = types;
    this.trail = trail;
    this.binder = binder;
    this.texts = texts;
    this.slips = slips;
    this.unknown = new UnknownFields(trail);
  }

  @Nullable Object bind(Nested place, Element element, @Nullable Site parent) {
    ObjectType type = type(place, element);
    return type == null ? null : object(type, element, parent);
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
      Object object = type.create(values, type.needsOrigin() ? element.origin() : Binder.NOWHERE);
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
        excuse(unknown.report(type, element, attribute, attribute.name()), values);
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
          excuse(unknown.report(type, element, child, child.name()), values);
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
        isWhole &= Binder.add(items, binder.bind(field.elementShape(), child, site));
      } else if (values[field.index()] != null && values[field.index()] != MEANT) {
        Element first = requireNonNull(element.child(child.name()));
        slips.twice(BindFault.DUPLICATE_FIELD, first, child, field.spelling(), "keep one of them");
      } else {
        Object value = binder.bind(field.shape(), child, site);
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
    return binder.bind(field.shape(), Element.at(element, field.name()), site);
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
