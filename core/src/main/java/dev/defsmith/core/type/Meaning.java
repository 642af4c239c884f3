package dev.defsmith.core.type;

import dev.defsmith.core.code.ModClass;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.ExtendedData;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code Class} means to inheritance and patches, which do not know the place that it fills.
 *
 * @param fullName the name as written, if it means no class
 * @param isUnique whether a list can hold the class only once
 */
record Meaning(String fullName, boolean isUnique) {
  static Meaning of(String name, @Nullable ModClass found) {
    if (found == null) {
      return new Meaning(name, false);
    }
    Class<?> props = found.hasAnnotation(AspectClass.class) ? found.load() : null;
    AspectClass aspect = props == null ? null : props.getAnnotation(AspectClass.class);
    return new Meaning(
        ClassNames.fullName(found),
        aspect != null ? aspect.unique() : found.isSubtypeOf(ExtendedData.class));
  }
}
