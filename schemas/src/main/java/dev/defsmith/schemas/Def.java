package dev.defsmith.schemas;

import java.util.Optional;

/**
 * A named piece of content. The class's simple name is the XML element, so {@code record
 * SpellDef(DefHeader header, int power) implements Def} is a whole def type.
 */
public interface Def {
  DefHeader header();

  /** The full id, such as {@code Alchemy.Elixir}. */
  default String id() {
    return header().id();
  }

  /** The item of that class under this def's {@code <ExtendedData>}. */
  default <T extends ExtendedData> Optional<T> getExtendedData(Class<T> type) {
    for (ExtendedData data : header().extendedData()) {
      if (type.isInstance(data)) {
        return Optional.of(type.cast(data));
      }
    }
    return Optional.empty();
  }
}
