package dev.defsmith.core.type;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.SetMultimap;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * All that a def of any type could hold. Finding it loads every def class.
 *
 * @param classes the faulty ones too
 * @param keyTypes the def types that key a map, by the name of its field or {@link #ANY_FIELD}
 */
record Reachable(List<ObjectType> classes, SetMultimap<String, Class<?>> keyTypes) {
  /** For a map that is an item or an entry, and so has no name of its own. */
  private static final String ANY_FIELD = "";

  private record Field(String name, Shape shape) {}

  static Reachable of(Types types) {
    List<ObjectType> classes = new ArrayList<>();
    ImmutableSetMultimap.Builder<String, Class<?>> keyTypes = ImmutableSetMultimap.builder();
    Set<Nested> seen = new HashSet<>();
    Deque<Field> open = new ArrayDeque<>();
    types.defTypes().forEach(type -> open.add(new Field(type.fullName(), type.shape())));
    while (!open.isEmpty()) {
      Field field = open.remove();
      Shape shape = field.shape.written();
      if (shape instanceof Shape.ListOf list) {
        open.add(new Field(ANY_FIELD, list.item()));
      } else if (shape instanceof Shape.MapOf map) {
        open.add(new Field(ANY_FIELD, map.value()));
        if (map.key().written() instanceof Shape.Ref key) {
          keyTypes.put(field.name, key.type());
        }
      } else if (shape instanceof Nested place && seen.add(place)) {
        for (ObjectType type : types.fitting(place)) {
          classes.add(type);
          type.properties().forEach(inner -> open.add(new Field(inner.name(), inner.shape())));
        }
      }
    }
    return new Reachable(classes, keyTypes.build());
  }

  boolean isKey(Class<?> defType, String field) {
    return keyTypes.entries().stream()
        .filter(key -> key.getKey().equals(field) || key.getKey().equals(ANY_FIELD))
        .anyMatch(key -> key.getValue().isAssignableFrom(defType));
  }
}
