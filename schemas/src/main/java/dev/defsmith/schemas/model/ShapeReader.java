package dev.defsmith.schemas.model;

import com.google.common.primitives.Primitives;
import com.google.common.reflect.TypeToken;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefPattern;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.FloatRange;
import dev.defsmith.schemas.FromText;
import dev.defsmith.schemas.IntRange;
import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads the shape of one field from its type and annotations. */
final class ShapeReader {
  /** Generic types and adapters can nest without end. */
  private static final int MAX_NESTING = 16;

  private final TypeModel model;
  private final Type owner;
  private final Field field;
  private @Nullable XmlJavaTypeAdapter adapter;
  private @Nullable DefBounds bounds;
  private @Nullable DefPattern pattern;
  private int steps;

  ShapeReader(TypeModel model, Type owner, Field field) {
    this.model = model;
    this.owner = owner;
    this.field = field;
    this.adapter = field.getAnnotation(XmlJavaTypeAdapter.class);
    this.bounds = field.getAnnotation(DefBounds.class);
    this.pattern = field.getAnnotation(DefPattern.class);
  }

  /** Each annotation is used up by the innermost value that it suits. */
  Shape read() throws ClassFault {
    Type type = field.getGenericType();
    if (field.getDeclaringClass().getTypeParameters().length > 0) {
      type = TypeToken.of(owner).resolveType(type).getType();
    }
    Shape shape = shape(type);
    if (adapter != null) {
      throw new ClassFault("has an adapter for another type", "check the adapter's type arguments");
    } else if (bounds != null) {
      throw new ClassFault("has @DefBounds but holds no number", "remove the annotation");
    } else if (pattern != null) {
      throw new ClassFault("has @DefPattern but holds no string", "remove the annotation");
    }
    return shape;
  }

  private Shape shape(Type type) throws ClassFault {
    if (type instanceof WildcardType wildcard) {
      return shape(wildcard.getUpperBounds()[0]);
    }
    if (++steps > MAX_NESTING || JavaTypes.depth(type) > MAX_NESTING) {
      throw new ClassFault("has a type that nests without end", "");
    }
    Class<?> raw = JavaTypes.raw(type);
    Shape shape = adapted(raw);
    shape = shape != null ? shape : model.special(type);
    shape = shape != null ? shape : scalar(Primitives.wrap(raw));
    shape = shape != null ? shape : container(type, raw);
    return shape != null ? shape : object(type, raw);
  }

  private @Nullable Shape adapted(Class<?> raw) throws ClassFault {
    XmlJavaTypeAdapter own = adapter;
    if (own != null
        && Primitives.wrap(raw).isAssignableFrom(JavaTypes.raw(adapterArgument(own, 1)))) {
      adapter = null;
    } else {
      own = raw.getAnnotation(XmlJavaTypeAdapter.class);
    }
    if (own == null) {
      return null;
    }
    try {
      Constructor<?> constructor = own.value().getDeclaredConstructor();
      constructor.setAccessible(true);
      @SuppressWarnings("unchecked") // It only gets values of the types that it declares.
      var instance = (XmlAdapter<Object, Object>) constructor.newInstance();
      return new Converted(shape(adapterArgument(own, 0)), instance);
    } catch (ReflectiveOperationException e) {
      throw new ClassFault(
          "has an adapter that cannot be made: " + (e.getCause() == null ? e : e.getCause()),
          "give the adapter a constructor without parameters");
    }
  }

  private static Type adapterArgument(XmlJavaTypeAdapter adapter, int index) {
    Type parameter = XmlAdapter.class.getTypeParameters()[index];
    return TypeToken.of(adapter.value()).resolveType(parameter).getType();
  }

  private @Nullable Scalar scalar(Class<?> type) throws ClassFault {
    if (type == String.class) {
      String regex = pattern == null ? "" : pattern.value();
      pattern = null;
      return new Chars(false, Patterns.checked(regex));
    } else if (type == Character.class) {
      return new Chars(true, "");
    } else if (type == Boolean.class) {
      return new Flag();
    } else if (type.isEnum()) {
      return Choice.of(type);
    } else if (type == IntRange.class || type == FloatRange.class) {
      return new Range(number(type == IntRange.class ? Integer.class : Double.class));
    }
    return Primitives.isWrapperType(type) ? number(type) : null;
  }

  private Scalar number(Class<?> type) throws ClassFault {
    double min = bounds == null ? Double.NEGATIVE_INFINITY : bounds.min();
    double max = bounds == null ? Double.POSITIVE_INFINITY : bounds.max();
    bounds = null;
    boolean isDecimal = type == Float.class || type == Double.class;
    int bits = type == Long.class ? 64 : type == Short.class ? 16 : type == Byte.class ? 8 : 32;
    Whole whole = Whole.of(bits, min, max);
    if (!(min <= max) || (!isDecimal && whole.min() > whole.max())) {
      throw new ClassFault("has bounds that no value meets", "check min and max in @DefBounds");
    }
    return isDecimal ? new Decimal(type == Float.class, min, max) : whole;
  }

  private @Nullable Shape container(Type type, Class<?> raw) throws ClassFault {
    if (raw == DefRef.class) {
      Class<?> target = JavaTypes.raw(JavaTypes.argument(type, 0));
      return new Shape.Ref(target == Object.class ? Def.class : asDef(target));
    } else if (raw == Optional.class) {
      return Converted.optional(raw, shape(JavaTypes.argument(type, 0)));
    } else if (raw == OptionalInt.class) {
      return Converted.optional(raw, number(Integer.class));
    } else if (raw == OptionalLong.class) {
      return Converted.optional(raw, number(Long.class));
    } else if (raw == OptionalDouble.class) {
      return Converted.optional(raw, number(Double.class));
    } else if (JavaTypes.isList(raw) || JavaTypes.isSet(raw)) {
      return new Shape.ListOf(shape(JavaTypes.argument(type, 0)), JavaTypes.isSet(raw));
    } else if (!JavaTypes.isMap(raw)) {
      return null;
    }
    Shape value = shape(JavaTypes.argument(type, 1));
    Shape key = shape(JavaTypes.argument(type, 0));
    if (!key.isText()) {
      throw new ClassFault(
          "is a map whose keys are not text", "use references, enums, strings or numbers as keys");
    }
    Patterns.refuse(key, "the keys of a map");
    return new Shape.MapOf(key, value);
  }

  private static Class<? extends Def> asDef(Class<?> target) throws ClassFault {
    if (!Def.class.isAssignableFrom(target)) {
      throw new ClassFault("refers to " + target.getName() + ", which is no Def", "");
    }
    return target.asSubclass(Def.class);
  }

  private Shape object(Type type, Class<?> raw) throws ClassFault {
    if (raw == model.supplied().element()) {
      return new Shape.Raw();
    }
    String name = type instanceof Class ? raw.getSimpleName() : JavaTypes.simpleName(type);
    if (Def.class.isAssignableFrom(raw)) {
      throw new ClassFault("holds a def", "declare it as DefRef<" + name + ">");
    }
    if (raw.isArray()
        || Collection.class.isAssignableFrom(raw)
        || Map.class.isAssignableFrom(raw)) {
      throw new ClassFault("has the type " + name, "declare it as a List, Set or Map");
    }
    if (type instanceof TypeVariable) {
      throw new ClassFault("has the open type " + name, "use the class with type arguments");
    }
    if (raw.getName().startsWith("java.") && !raw.isInterface()) {
      throw new ClassFault(
          "has the type " + name + ", which XML cannot fill",
          "add an @XmlJavaTypeAdapter, or make the field transient");
    }
    Shape parsed = parsed(raw, raw.getDeclaredConstructors());
    parsed = parsed != null ? parsed : parsed(raw, raw.getDeclaredMethods());
    return parsed != null ? parsed : model.nested(type, raw);
  }

  private @Nullable Shape parsed(Class<?> raw, Executable[] members) throws ClassFault {
    for (Executable member : members) {
      if (member.isAnnotationPresent(FromText.class)) {
        Class<?> takes = member.getParameterCount() == 1 ? member.getParameterTypes()[0] : null;
        boolean makes =
            member instanceof Method method
                ? Modifier.isStatic(method.getModifiers())
                    && raw.isAssignableFrom(method.getReturnType())
                : !Modifier.isAbstract(raw.getModifiers());
        if (!makes || (takes != String.class && takes != model.supplied().text())) {
          throw new ClassFault(
              "has the type " + raw.getSimpleName() + ", whose @FromText cannot be called",
              "put it on a constructor or static factory that takes one String or SourceText");
        }
        JavaTypes.initialise(raw);
        member.setAccessible(true);
        return new Shape.Parsed(raw, member, takes == String.class);
      }
    }
    return null;
  }
}
