package dev.defsmith.patches.check;

import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the method through which a wrap calls the original, and checks its types. */
final class OriginalMethod {
  private OriginalMethod() {}

  /** The one abstract method of a wrap's last parameter, if it passes on a site's values. */
  static @Nullable Method of(Method patch, MethodType site) {
    int last = patch.getParameterCount() - 1;
    Class<?> type = patch.getParameterTypes()[last];
    List<Method> open = type.isInterface() && !type.isSealed() ? abstractMethods(type) : List.of();
    if (open.size() != 1 || open.get(0).getParameterCount() != site.parameterCount()) {
      return null;
    }
    Method method = open.get(0);
    Map<Type, Class<?>> variables = new HashMap<>();
    bind(patch.getGenericParameterTypes()[last], variables);
    boolean fits = carries(erase(method.getGenericReturnType(), variables), site.returnType());
    Type[] parameters = method.getGenericParameterTypes();
    for (int i = 0; fits && i < parameters.length; i++) {
      fits = carries(erase(parameters[i], variables), site.parameterType(i));
    }
    return fits ? method : null;
  }

  /** The methods that a class must write to implement an interface. */
  private static List<Method> abstractMethods(Class<?> type) {
    List<Method> open = new ArrayList<>();
    for (Method method : type.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers()) && !isObjects(method)) {
        open.add(method);
      }
    }
    return open;
  }

  private static boolean isObjects(Method method) {
    return switch (method.getName()) {
      case "equals" -> List.of(method.getParameterTypes()).equals(List.of(Object.class));
      case "hashCode", "toString" -> method.getParameterCount() == 0;
      default -> false;
    };
  }

  private static boolean carries(Class<?> declared, Class<?> real) {
    return declared.isAssignableFrom(real)
        || (real != void.class
            && declared.isAssignableFrom(MethodType.methodType(real).wrap().returnType()));
  }

  /** Notes what the type variables of an interface and of those that it extends stand for. */
  private static void bind(Type type, Map<Type, Class<?>> variables) {
    Class<?> raw = erase(type, variables);
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      for (int i = 0; i < arguments.length; i++) {
        variables.put(raw.getTypeParameters()[i], erase(arguments[i], variables));
      }
    }
    for (Type extended : raw.getGenericInterfaces()) {
      bind(extended, variables);
    }
  }

  private static Class<?> erase(Type type, Map<Type, Class<?>> variables) {
    if (type instanceof Class<?> plain) {
      return plain;
    } else if (type instanceof ParameterizedType generic) {
      return erase(generic.getRawType(), variables);
    } else if (type instanceof TypeVariable<?> variable) {
      Class<?> bound = variables.get(variable);
      return bound != null ? bound : erase(variable.getBounds()[0], variables);
    } else if (type instanceof WildcardType wildcard) {
      return erase(wildcard.getUpperBounds()[0], variables);
    }
    return erase(((GenericArrayType) type).getGenericComponentType(), variables).arrayType();
  }
}
