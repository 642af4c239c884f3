package dev.defsmith.schemas.model;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableBiMap;
import jakarta.xml.bind.annotation.XmlEnumValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A constant of an enum, by its name in PascalCase or its {@link XmlEnumValue}. */
public record Choice(Class<?> type, ImmutableBiMap<String, Object> constants) implements Scalar {
  static Choice of(Class<?> type) throws ClassFault {
    Map<String, Object> constants = new LinkedHashMap<>();
    for (Object constant : type.getEnumConstants()) {
      String name = spelling(type, ((Enum<?>) constant).name());
      if (constants.put(name, constant) != null) {
        throw new ClassFault(
            "has an enum in which two constants are written " + name,
            "give one of them another @XmlEnumValue");
      }
    }
    return new Choice(type, ImmutableBiMap.copyOf(constants));
  }

  private static String spelling(Class<?> type, String name) {
    try {
      XmlEnumValue renamed = type.getField(name).getAnnotation(XmlEnumValue.class);
      if (renamed != null) {
        return renamed.value();
      }
    } catch (NoSuchFieldException e) {
      throw new LinkageError(type.getName() + " has no constant " + name, e);
    }
    return name.equals(name.toUpperCase(Locale.ROOT))
        ? CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name)
        : Property.pascalCase(name);
  }

  @Override
  public Object parse(String text) throws BadText {
    Object constant = constants.get(text);
    if (constant == null) {
      throw new BadText("");
    }
    return constant;
  }

  @Override
  public String print(Object value) {
    return requireNonNull(constants.inverse().get(value));
  }

  @Override
  public List<String> choices() {
    return List.copyOf(constants.keySet());
  }

  @Override
  public String describe() {
    return Words.oneOf(constants.keySet());
  }
}
