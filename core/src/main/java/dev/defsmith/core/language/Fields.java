package dev.defsmith.core.language;

import dev.defsmith.core.type.Types;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.Translatable;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Scalar;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.Texts;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the translatable fields of a def, by paths such as {@code Stages.0.Label}. */
final class Fields {
  private final Map<String, Translatable> found = new LinkedHashMap<>();

  private Fields() {}

  static Map<String, Translatable> of(Def def, Types types) {
    Fields fields = new Fields();
    fields.visit(types.shape(def.getClass()), def, "");
    return fields.found;
  }

  private void visit(Shape shape, @Nullable Object value, String path) {
    Shape written = shape.written();
    if (value instanceof Translatable text) {
      found.put(path, text);
    } else if (value instanceof Optional<?> optional) {
      visit(written, optional.orElse(null), path);
    } else if (written instanceof Shape.ListOf list && value instanceof Collection<?> items) {
      visitItems(list.item(), items, path);
    } else if (written instanceof Shape.MapOf map && value instanceof Map<?, ?> entries) {
      entries.forEach(
          (key, item) ->
              visit(map.value(), item, join(path, String.valueOf(Texts.print(map.key(), key)))));
    } else if (written instanceof Nested nested
        && value != null
        && nested.raw().isInstance(value)) {
      ObjectType type =
          value.getClass() == nested.raw() ? nested.own() : nested.fit(value.getClass());
      if (type != null) {
        visitFields(type, value, path);
      }
    }
  }

  private void visitFields(ObjectType type, Object object, String path) {
    for (Property field : type.properties()) {
      Shape written = field.shape().written();
      if (!(written instanceof Scalar || written instanceof Shape.Ref)) {
        boolean isNamed =
            field.kind() == Property.Kind.ELEMENT || field.kind() == Property.Kind.ATTRIBUTE;
        visit(
            field.shape(),
            type.get(object, field),
            isNamed || path.isEmpty() ? join(path, field.name()) : path);
      }
    }
  }

  /** An item that names a class goes by that, which still holds when a patch inserts another. */
  private void visitItems(Shape shape, Collection<?> items, String path) {
    Map<String, Integer> seen = new HashMap<>();
    int index = 0;
    for (Object item : items) {
      String step = Integer.toString(index++);
      if (shape instanceof Nested nested && item.getClass() != nested.raw()) {
        String name = ObjectType.nameOf(item.getClass());
        int earlier = seen.merge(name, 1, Integer::sum) - 1;
        step = earlier == 0 ? name : name + "-" + earlier;
      }
      visit(shape, item, join(path, step));
    }
  }

  private static String join(String path, String step) {
    return path.isEmpty() ? step : path + "." + step;
  }
}
