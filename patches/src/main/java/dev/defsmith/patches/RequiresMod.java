package dev.defsmith.patches;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class, with the classes inside it, as needing other mods. Unless all of them are active
 * it is never loaded, so its signatures may use their types.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface RequiresMod {
  /** The ids of the mods. */
  String[] value();
}
