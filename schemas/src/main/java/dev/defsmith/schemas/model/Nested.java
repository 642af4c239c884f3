package dev.defsmith.schemas.model;

import com.google.common.reflect.TypeToken;
import dev.defsmith.schemas.Def;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** An object with fields: of the declared class, or of the subclass that {@code Class} names. */
public final class Nested implements Shape {
  private final TypeModel model;
  private final Type type;
  private final Class<?> raw;
  private volatile @Nullable ObjectType own;

  Nested(TypeModel model, Type type, Class<?> raw) {
    this.model = model;
    this.type = type;
    this.raw = raw;
  }

  /** The declared class. */
  public Class<?> raw() {
    return raw;
  }

  public boolean needsClass() {
    return Modifier.isAbstract(raw.getModifiers());
  }

  /** The declared class's own model, which applies where there is no {@code Class}. */
  public ObjectType own() {
    ObjectType known = own;
    if (known == null) {
      known = model.read(type, raw);
      own = known;
    }
    return known;
  }

  /**
   * The model of a class in this place, or null if it does not fit, type arguments included. A def
   * fits no field, whatever it extends.
   */
  public @Nullable ObjectType fit(Class<?> named) {
    if (named == raw) {
      return own();
    } else if (!raw.isAssignableFrom(named)
        || (Def.class.isAssignableFrom(named) && !Def.class.isAssignableFrom(raw))) {
      return null;
    } else if (type instanceof Class) {
      return model.read(named, named);
    }
    TypeToken<?> subtype;
    try {
      subtype =
          named.getTypeParameters().length == 0
              ? TypeToken.of(named)
              : TypeToken.of(type).getSubtype(named);
    } catch (IllegalArgumentException e) {
      return null;
    }
    return subtype.isSubtypeOf(type) ? model.read(subtype.getType(), named) : null;
  }

  /** The declared class as authors know it, with any type arguments. */
  public String name() {
    return type instanceof Class ? ObjectType.nameOf(raw) : JavaTypes.simpleName(type);
  }

  @Override
  public String describe() {
    return Words.a(name());
  }
}
