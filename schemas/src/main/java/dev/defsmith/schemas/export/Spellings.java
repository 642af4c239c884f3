package dev.defsmith.schemas.export;

import dev.defsmith.schemas.model.Names;
import dev.defsmith.schemas.model.Nested;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The element names under which def types can be written. */
final class Spellings {
  private Spellings() {}

  /** Each short and full name, with the def types that it can mean. */
  static Map<String, List<Nested>> of(Map<String, Nested> defTypes) {
    Map<String, List<Nested>> names = new LinkedHashMap<>();
    defTypes.forEach(
        (fullName, type) -> {
          String shortName = fullName.substring(fullName.lastIndexOf('.') + 1);
          names.computeIfAbsent(shortName, name -> new ArrayList<>()).add(type);
          names.putIfAbsent(fullName, List.of(type));
        });
    names.keySet().removeIf(name -> !Names.isXmlName(name));
    return names;
  }
}
