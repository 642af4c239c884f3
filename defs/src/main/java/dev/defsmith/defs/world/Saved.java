package dev.defsmith.defs.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a field of an aspect or of a {@link WorldSystem} part of a save. It can have any type that
 * a def's field can, hold holders at any depth, or be a {@code Timer} that the constructor makes. A
 * final list, set or map is filled again in place.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Saved {
  /** Its name in saves; the field's in PascalCase by default. Keep it when you rename the field. */
  String value() default "";
}
