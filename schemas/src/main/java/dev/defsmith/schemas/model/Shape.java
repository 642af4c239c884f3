package dev.defsmith.schemas.model;

import static java.util.Objects.requireNonNull;

import dev.defsmith.schemas.Def;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** How one value is written in XML. */
public sealed interface Shape
    permits Scalar,
        Shape.Ref,
        Shape.Parsed,
        Shape.ListOf,
        Shape.MapOf,
        Shape.Raw,
        Converted,
        Nested {

  /** The value in a few words, such as "a whole number from 0 to 9". */
  String describe();

  /** The shape that the XML has, below any adapter or {@code Optional}. */
  default Shape written() {
    return this;
  }

  /** Whether the value is one text. */
  default boolean isText() {
    Shape written = written();
    return written instanceof Scalar || written instanceof Ref || written instanceof Parsed;
  }

  /** The id of a def. */
  record Ref(Class<? extends Def> type) implements Shape {
    @Override
    public String describe() {
      return "the id of " + Words.a(ObjectType.nameOf(type));
    }
  }

  /** A class that is made {@link dev.defsmith.schemas.FromText}. */
  record Parsed(Class<?> type, Executable factory, boolean takesString) implements Shape {
    public Object parse(Object text) throws Throwable {
      try {
        Object value =
            factory instanceof Method method
                ? method.invoke(null, text)
                : ((Constructor<?>) factory).newInstance(text);
        return requireNonNull(value, "the @FromText method returned null");
      } catch (InvocationTargetException e) {
        throw e.getTargetException();
      }
    }

    @Override
    public String describe() {
      return Words.a(type.getSimpleName());
    }
  }

  /** {@code <li>} items; or, in an attribute or a default, texts with commas between them. */
  record ListOf(Shape item, boolean isSet) implements Shape {
    @Override
    public String describe() {
      return "a list of <li> items";
    }
  }

  /** Elements that are named for their keys, or {@code <li>} items with a Key and a Value. */
  record MapOf(Shape key, Shape value) implements Shape {
    @Override
    public String describe() {
      return "one element for each key";
    }
  }

  /** The element itself, unread. */
  record Raw() implements Shape {
    @Override
    public String describe() {
      return "any XML";
    }
  }
}
