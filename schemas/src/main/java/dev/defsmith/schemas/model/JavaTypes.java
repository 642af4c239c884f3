package dev.defsmith.schemas.model;

import com.google.common.base.Defaults;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.reflect.TypeToken;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the model needs to know of Java's own types. */
final class JavaTypes {
  private JavaTypes() {}

  /** The value of a field of that class which the XML leaves out. */
  static @Nullable Object empty(Class<?> type) {
    if (type.isPrimitive()) {
      return Defaults.defaultValue(type);
    } else if (isSet(type)) {
      return ImmutableSet.of();
    } else if (isList(type)) {
      return ImmutableList.of();
    } else if (isMap(type)) {
      return ImmutableMap.of();
    } else if (type == OptionalInt.class) {
      return OptionalInt.empty();
    } else if (type == OptionalLong.class) {
      return OptionalLong.empty();
    } else if (type == OptionalDouble.class) {
      return OptionalDouble.empty();
    }
    return type == Optional.class ? Optional.empty() : null;
  }

  static void initialise(Class<?> type) throws ClassFault {
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new ClassFault("cannot be found by its own class loader", "");
    }
  }

  static String simpleName(Type type) {
    return type.getTypeName().replaceAll("[\\w.$]*[.$]", "");
  }

  static Type argument(Type type, int index) throws ClassFault {
    if (type instanceof ParameterizedType generic) {
      return generic.getActualTypeArguments()[index];
    }
    throw new ClassFault("has the raw type " + simpleName(type), "give its type arguments");
  }

  static int depth(Type type) {
    int deepest = 0;
    if (type instanceof ParameterizedType generic) {
      for (Type argument : generic.getActualTypeArguments()) {
        deepest = Math.max(deepest, 1 + depth(argument));
      }
    }
    return deepest;
  }

  /** Guava is slow to start, so the two common cases do without it. */
  static Class<?> raw(Type type) {
    Type bare = type instanceof ParameterizedType generic ? generic.getRawType() : type;
    return bare instanceof Class<?> raw ? raw : TypeToken.of(type).getRawType();
  }

  static boolean isList(Class<?> type) {
    return type == List.class || type == Collection.class || type == ImmutableList.class;
  }

  static boolean isSet(Class<?> type) {
    return type == Set.class || type == ImmutableSet.class;
  }

  static boolean isMap(Class<?> type) {
    return type == Map.class || type == ImmutableMap.class;
  }
}
