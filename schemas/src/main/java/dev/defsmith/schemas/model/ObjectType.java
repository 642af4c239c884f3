package dev.defsmith.schemas.model;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefDoc;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The model of one record or plain class: its fields, and how to make and read an instance. */
public final class ObjectType {
  private final Class<?> raw;
  private final String name;
  private final List<Property> properties;
  private final List<ClassFault> faults;
  private final @Nullable Factory factory;
  private final Map<String, Property> elements = new HashMap<>();
  private final Map<String, Property> attributes = new HashMap<>();
  private final boolean needsOrigin;
  private final Supplier<Optional<Object>> prototype;
  private @Nullable Property text;

  ObjectType(
      Class<?> raw, List<Property> properties, List<ClassFault> faults, @Nullable Factory factory) {
    this.raw = raw;
    this.name = faults.isEmpty() ? nameOf(raw) : raw.getName();
    this.properties = List.copyOf(properties);
    this.faults = List.copyOf(faults);
    this.factory = factory;
    this.prototype = factory == null ? Optional::empty : Suppliers.memoize(factory::prototype);
    this.needsOrigin = factory != null && Ints.contains(factory.sources(), Factory.ORIGIN);
    for (Property property : properties) {
      switch (property.kind()) {
        case ELEMENT, ITEMS -> elements.put(property.name(), property);
        case ATTRIBUTE -> attributes.put(property.name(), property);
        case TEXT -> text = property;
      }
    }
  }

  /** The short name by which XML knows a class: its own, or that of its aspect. */
  public static String nameOf(Class<?> type) {
    AspectClass aspect = type.getAnnotation(AspectClass.class);
    return (aspect == null ? type : aspect.value()).getSimpleName();
  }

  public Class<?> raw() {
    return raw;
  }

  public String name() {
    return name;
  }

  /** Its {@link DefDoc}, or empty. */
  public String doc() {
    DefDoc doc = raw.getAnnotation(DefDoc.class);
    return doc == null ? "" : doc.value();
  }

  /** A def's header fields, then those of superclasses, then its own. */
  public List<Property> properties() {
    return properties;
  }

  public @Nullable Property element(String name) {
    return elements.get(name);
  }

  public @Nullable Property attribute(String name) {
    return attributes.get(name);
  }

  /** The field that takes the element's text. */
  public @Nullable Property text() {
    return text;
  }

  /** Whether a field takes the origin of its object. */
  public boolean needsOrigin() {
    return needsOrigin;
  }

  /** Why the class cannot be bound; empty if it can. */
  public List<ClassFault> faults() {
    return faults;
  }

  /**
   * Makes an instance, or throws what its constructor throws.
   *
   * @param values by {@link Property#index}, with null for a field that is left out
   * @param origin goes into each field of the origin's type
   */
  public Object create(@Nullable Object[] values, Object origin) throws Throwable {
    return requireNonNull(factory).create(properties, values, origin);
  }

  /** A field's default as XML would spell it; empty if that is nothing, or more than one text. */
  public String defaultOf(Property property) {
    if (property.defaultText() != null) {
      return property.defaultText();
    }
    Object value = Texts.fits(property.shape()) ? initial(property) : null;
    try {
      return value == null ? "" : Objects.toString(Texts.print(property.shape(), value), "");
    } catch (IllegalArgumentException e) {
      return String.valueOf(value);
    }
  }

  /** Whether XML may leave a field out, and it is then null or holds nothing. */
  public boolean isEmptyByDefault(Property property) {
    Object value = initial(property);
    return !property.required()
        && property.defaultText() == null
        && (value == null || value.equals(property.empty()));
  }

  private @Nullable Object initial(Property property) {
    Object blank = property.isInHeader() ? null : prototype.get().orElse(null);
    return blank == null ? property.empty() : get(blank, property);
  }

  /** The value of a field in an instance. */
  public @Nullable Object get(Object instance, Property property) {
    try {
      return property.field().get(property.isInHeader() ? ((Def) instance).header() : instance);
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
