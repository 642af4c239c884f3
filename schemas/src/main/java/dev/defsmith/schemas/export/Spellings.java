package dev.defsmith.schemas.export;

import dev.defsmith.schemas.model.Names;
import dev.defsmith.schemas.model.Nested;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The element names under which def types can be written. */
final class Spellings {
  private Spellings() {}

  /** Each full and short name with its def type, or with null if several have that short name. */
  static Map<String, @Nullable Nested> of(Map<String, Nested> defTypes) {
    Map<String, @Nullable Nested> names = new LinkedHashMap<>();
    for (Map.Entry<String, Nested> type : defTypes.entrySet()) {
      String shortName = shortName(type.getKey());
      names.put(shortName, names.containsKey(shortName) ? null : type.getValue());
      names.put(type.getKey(), type.getValue());
    }
    names.keySet().removeIf(name -> !Names.isXmlName(name));
    return names;
  }

  static String shortName(String fullName) {
    return fullName.substring(fullName.lastIndexOf('.') + 1);
  }
}
