package dev.defsmith.schemas.model;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads each class when it is first needed, and keeps the result. Safe for threads. */
public final class TypeModel {
  /**
   * The loader's classes that have a meaning in a def class.
   *
   * @param origin a field of this type is given the place of its object
   * @param text what a {@link dev.defsmith.schemas.FromText} method can take in place of a string
   * @param element a field of this type is given its XML unread
   */
  public record Supplied(Class<?> origin, Class<?> text, Class<?> element) {}

  private final Supplied supplied;
  private final Function<Type, @Nullable Shape> special;
  private final Map<Type, ObjectType> types = new HashMap<>();
  private final Map<Type, Nested> places = new HashMap<>();

  public TypeModel(Supplied supplied) {
    this(supplied, type -> null);
  }

  /**
   * @param special the shape of a type that is not written as in a def, else null
   */
  public TypeModel(Supplied supplied, Function<Type, @Nullable Shape> special) {
    this.supplied = supplied;
    this.special = special;
  }

  /** The shape of one field of any class. */
  public Shape shape(Field field) throws ClassFault {
    return new ShapeReader(this, field.getDeclaringClass(), field).read();
  }

  /** The shape of a place that is declared with a class. There is one per declared type. */
  public Nested nested(Class<?> declared) {
    return nested(declared, declared);
  }

  synchronized Nested nested(Type type, Class<?> raw) {
    return places.computeIfAbsent(type, unused -> new Nested(this, type, raw));
  }

  /**
   * Reading initialises the class, and one lock keeps two initialisers from waiting on each other.
   */
  synchronized ObjectType read(Type type, Class<?> raw) {
    ObjectType known = types.get(type);
    if (known == null) {
      known = new TypeReader(this, type, raw).read();
      types.put(type, known);
    }
    return known;
  }

  Supplied supplied() {
    return supplied;
  }

  @Nullable Shape special(Type type) {
    return special.apply(type);
  }
}
