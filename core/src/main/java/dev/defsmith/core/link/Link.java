package dev.defsmith.core.link;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;

/**
 * What a {@link Linkable} can ask. Names are looked up from the mod that wrote the object's XML. If
 * the object asks for something that failed to bind, its call ends there with no further error.
 */
public interface Link {
  /** The def that holds the object. */
  Def def();

  /** The objects around this one, from the nearest out to the def. Lists and maps do not count. */
  List<Object> enclosing();

  /** The nearest enclosing object of a type. */
  <T> Optional<T> enclosing(Class<T> type);

  /** The Java field of the nearest enclosing object that holds this one, with its annotations. */
  Optional<Field> field();

  Origin origin();

  /** Where a field of the object was written, by its Java or XML name; else the object's origin. */
  Origin origin(String field);

  <T extends Def> Resolution<DefRef<T>> findDef(Class<T> type, String name);

  /** A concrete class of a mod, by its simple or full name, that extends {@code base}. */
  <T> Resolution<Class<? extends T>> findClass(Class<T> base, String name);

  /** Every concrete class of the active mods that extends {@code base}, in load order. */
  <T> List<Class<? extends T>> classes(Class<T> base);

  void report(Diagnostic diagnostic);
}
