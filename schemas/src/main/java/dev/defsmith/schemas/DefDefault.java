package dev.defsmith.schemas;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The text that a field is read from when the XML leaves it out. For a nested object, the empty
 * text gives one with all its own defaults. Short ids are those of the declaring class's mod.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface DefDefault {
  String value();
}
