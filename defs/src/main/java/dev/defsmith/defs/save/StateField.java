package dev.defsmith.defs.save;

import static com.google.common.base.Preconditions.checkState;

import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.world.Saved;
import dev.defsmith.schemas.model.ClassFault;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.TypeModel;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One {@link Saved} field.
 *
 * @param shape that of {@link SavedTimer} if the field is a timer
 */
record StateField(String name, Field field, Shape shape) {
  /** The attribute of an element that stands for null. */
  static final String NULL = "Null";

  /** The fields of a class, those of its superclasses first. */
  static List<StateField> of(Class<?> type, TypeModel model) {
    List<StateField> fields =
        type.getSuperclass() == null ? new ArrayList<>() : of(type.getSuperclass(), model);
    for (Field field : type.getDeclaredFields()) {
      Saved saved = field.getAnnotation(Saved.class);
      if (saved != null) {
        StateField next = of(field, saved, model);
        next.require(
            fields.stream().noneMatch(other -> other.name.equals(next.name)),
            "has the name of another; give it its own, as in @Saved(\"Other\")");
        fields.add(next);
      }
    }
    return fields;
  }

  private static StateField of(Field field, Saved saved, TypeModel model) {
    String own = Character.toUpperCase(field.getName().charAt(0)) + field.getName().substring(1);
    StateField result;
    try {
      Shape shape =
          Timer.class.isAssignableFrom(field.getType())
              ? model.nested(SavedTimer.class)
              : model.shape(field);
      result = new StateField(saved.value().isEmpty() ? own : saved.value(), field, shape);
    } catch (ClassFault fault) {
      throw new IllegalStateException(
          describe(field)
              + " "
              + fault.problem()
              + (fault.help().isEmpty() ? "" : "; " + fault.help()),
          fault);
    }
    result.require(
        result.name.matches("[A-Za-z_][\\w.-]*") && !result.name.equals("class"),
        "needs a name of plain letters, as in @Saved(\"Charges\")");
    result.require(
        !java.lang.reflect.Modifier.isStatic(field.getModifiers()),
        "is static; keep such state in a WorldSystem");
    result.require(
        !result.isFinal() || result.isTimer() || result.isContainer(),
        "is final, so it cannot be restored; remove final");
    field.setAccessible(true);
    return result;
  }

  boolean isTimer() {
    return Timer.class.isAssignableFrom(field.getType());
  }

  /** Whether it is a list, set or map, whose items can be restored one by one. */
  boolean isContainer() {
    return shape instanceof Shape.ListOf || shape instanceof Shape.MapOf;
  }

  @Nullable Object get(Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** The binder's collections are immutable, and state is there to be changed. */
  @SuppressWarnings("unchecked") // The value was bound by the shape of this field.
  void set(Object owner, @Nullable Object value) {
    Object present = isFinal() ? get(owner) : null;
    if (present instanceof Collection<?> items) {
      items.clear();
      ((Collection<Object>) items).addAll(value == null ? List.of() : (Collection<?>) value);
    } else if (present instanceof Map<?, ?> entries) {
      entries.clear();
      ((Map<Object, Object>) entries).putAll(value == null ? Map.of() : (Map<?, ?>) value);
    } else {
      try {
        field.set(owner, field.getType().isInterface() && isContainer() ? mutable(value) : value);
      } catch (IllegalAccessException e) {
        throw new LinkageError(e.getMessage(), e);
      }
    }
  }

  @Override
  public String toString() {
    return describe(field);
  }

  private static @Nullable Object mutable(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return new LinkedHashMap<>(map);
    } else if (value instanceof Set<?> set) {
      return new LinkedHashSet<>(set);
    }
    return value instanceof List<?> list ? new ArrayList<>(list) : value;
  }

  private boolean isFinal() {
    return java.lang.reflect.Modifier.isFinal(field.getModifiers());
  }

  private void require(boolean condition, String otherwise) {
    checkState(condition, "%s %s", this, otherwise);
  }

  private static String describe(Field field) {
    return "the @Saved field " + field.getDeclaringClass().getName() + "." + field.getName();
  }
}
