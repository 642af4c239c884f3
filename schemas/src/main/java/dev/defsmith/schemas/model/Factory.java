package dev.defsmith.schemas.model;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Defaults;
import dev.defsmith.schemas.DefHeader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes the instances of one class.
 *
 * @param fields those that the loader fills, in the order of a record's components
 * @param sources for each field, the index of its property or one of the negative constants
 */
record Factory(Constructor<?> constructor, boolean isRecord, Field[] fields, int[] sources) {
  static final int HEADER = -1;
  static final int ORIGIN = -2;

  /** A record component that XML does not set. */
  static final int NOTHING = -3;

  Object create(List<Property> properties, @Nullable Object[] values, Object origin)
      throws Throwable {
    @Nullable Object[] arguments = new Object[fields.length];
    for (int i = 0; i < fields.length; i++) {
      int source = sources[i];
      arguments[i] =
          switch (source) {
            case HEADER -> header(values);
            case ORIGIN -> origin;
            case NOTHING -> Defaults.defaultValue(fields[i].getType());
            default ->
                values[source] == null && isRecord
                    ? properties.get(source).empty()
                    : values[source];
          };
    }
    try {
      return isRecord ? constructor.newInstance(arguments) : fill(properties, arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /** An instance of a plain class as its initialisers leave it, if one can be made. */
  Optional<Object> prototype() {
    try {
      return isRecord ? Optional.empty() : Optional.of(constructor.newInstance());
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }

  private Object fill(List<Property> properties, @Nullable Object[] arguments)
      throws ReflectiveOperationException {
    Object instance = constructor.newInstance();
    for (int i = 0; i < fields.length; i++) {
      if (arguments[i] != null) {
        fields[i].set(instance, arguments[i]);
      } else if (!fields[i].getType().isPrimitive()) {
        Object empty = properties.get(sources[i]).empty();
        if (empty != null && fields[i].get(instance) == null) {
          fields[i].set(instance, empty);
        }
      }
    }
    return instance;
  }

  /** The header's three fields come first among a def's properties. */
  private static DefHeader header(@Nullable Object[] values) {
    return new DefHeader((String) requireNonNull(values[0]), list(values[1]), list(values[2]));
  }

  @SuppressWarnings("unchecked") // The items were bound by the shape of that field.
  private static <T> List<T> list(@Nullable Object value) {
    return value == null ? List.of() : (List<T>) value;
  }
}
