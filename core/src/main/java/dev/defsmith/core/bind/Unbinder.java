package dev.defsmith.core.bind;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.schemas.model.Converted;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Property.Kind;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.Texts;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The inverse of binding: writes an object as XML that binds to an equal one. Defs and classes get
 * their full names, and defaults are written out, so that a later change to one alters nothing. Its
 * methods throw {@link IllegalArgumentException} for a value that XML cannot give back.
 */
public final class Unbinder {
  private static final Pattern PLAIN_KEY = Pattern.compile("[A-Za-z_][\\w.-]*");

  private final Types types;
  private final Element place;
  private final boolean keepsBlanks;

  /**
   * @param source what the new nodes count as written in
   */
  public Unbinder(Types types, Source source) {
    this(types, source, false);
  }

  private Unbinder(Types types, Source source, boolean keepsBlanks) {
    this.keepsBlanks = keepsBlanks;
    this.types = types;
    this.place = Element.of(source, 0, "li");
  }

  /** One that lets a text start or end with blanks, for a caller that guards them from trimming. */
  public static Unbinder keepingBlanks(Types types, Source source) {
    return new Unbinder(types, source, true);
  }

  /** A value of any shape, or null if it is to be left out, as an empty {@code Optional} is. */
  public @Nullable Element toXml(String name, Shape shape, Object value) {
    return element(name, shape, value, 0);
  }

  /** An object in a place that is declared as {@code base}. */
  public <T> Element toXml(String name, Class<T> base, T object) {
    return requireNonNull(element(name, types.shape(base), requireNonNull(object), 0));
  }

  /** Null if the value is to be left out. */
  private @Nullable Element element(String name, Shape shape, Object value, int depth) {
    if (depth >= XmlReader.MAX_DEPTH) {
      throw new IllegalArgumentException("<" + name + "> is nested too deep, or contains itself");
    }
    Element empty = Element.at(place, name);
    List<Element> children = new ArrayList<>();
    if (shape instanceof Converted converted) {
      Object written = converted.marshal(value);
      return written == null ? null : element(name, converted.inner(), written, depth);
    } else if (shape instanceof Nested nested) {
      return object(empty, nested, value, depth);
    } else if (shape instanceof Shape.Raw) {
      return ((Element) value).withName(name);
    } else if (shape instanceof Shape.ListOf list) {
      for (Object item : (Collection<?>) value) {
        children.add(present("li", list.item(), item, depth + 1));
      }
    } else if (shape instanceof Shape.MapOf map) {
      ((Map<?, ?>) value).forEach((key, item) -> children.add(entry(map, key, item, depth + 1)));
    } else {
      return empty.withChildren(text(requireNonNull(Texts.print(shape, value))));
    }
    return empty.withChildren(children);
  }

  private Element present(String name, Shape shape, @Nullable Object value, int depth) {
    Element element = value == null ? null : element(name, shape, value, depth);
    if (element == null) {
      throw new IllegalArgumentException("a list or map cannot hold " + value);
    }
    return element;
  }

  private Element entry(Shape.MapOf map, Object key, @Nullable Object value, int depth) {
    Element keyAt = present("Key", map.key(), key, depth);
    String name = keyAt.text();
    return PLAIN_KEY.matcher(name).matches() && !name.equals("li")
        ? present(name, map.value(), value, depth)
        : place.withChildren(List.of(keyAt, present("Value", map.value(), value, depth + 1)));
  }

  private Element object(Element empty, Nested shape, Object value, int depth) {
    Class<?> actual = value.getClass();
    ObjectType type = shape.fit(actual);
    if (type == null || (actual != shape.raw() && types.owner(actual).isEmpty())) {
      throw new IllegalArgumentException(actual.getName() + " is no class that XML can name here");
    } else if (!type.faults().isEmpty()) {
      throw new IllegalArgumentException(type.faults().get(0).problem());
    }
    List<Attribute> attributes = new ArrayList<>();
    List<Node> children = new ArrayList<>();
    if (actual != shape.raw()) {
      attributes.add(Attribute.at(place, "Class", types.fullName(actual)));
    }
    for (Property field : type.properties()) {
      Object content = type.get(value, field);
      boolean isEmpty =
          (content instanceof Collection<?> items && items.isEmpty())
              || (content instanceof Map<?, ?> entries && entries.isEmpty());
      if (isEmpty && type.isEmptyByDefault(field)) {
        continue;
      }
      boolean isWritten = content != null && write(field, content, attributes, children, depth + 1);
      if (!isWritten && !type.isEmptyByDefault(field)) {
        throw new IllegalArgumentException(
            type.name()
                + "."
                + field.field().getName()
                + " is empty, but XML would not leave it so");
      }
    }
    return empty.withAttributes(attributes).withChildren(children);
  }

  /** Returns whether anything was written. */
  private boolean write(
      Property field, Object content, List<Attribute> attributes, List<Node> children, int depth) {
    if (field.kind() == Kind.ELEMENT || field.kind() == Kind.ITEMS) {
      Element child = element(field.name(), field.shape(), content, depth);
      return child != null
          && children.addAll(field.kind() == Kind.ITEMS ? child.children() : List.of(child));
    }
    String text = Texts.print(field.shape(), content);
    if (text != null && field.kind() == Kind.ATTRIBUTE) {
      return attributes.add(Attribute.at(place, field.name(), trimmed(text)));
    }
    return text != null && children.addAll(text(text));
  }

  private List<Node> text(String text) {
    return text.isEmpty() ? List.of() : List.of(Text.at(place, trimmed(text)));
  }

  private String trimmed(String text) {
    if (!keepsBlanks && !text.equals(text.strip())) {
      throw new IllegalArgumentException("reading would trim the blanks of " + Words.quote(text));
    }
    return text;
  }
}
