package dev.defsmith.schemas;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Ties a props class to its aspect: {@code Class} names the aspect, and the XML fills the props.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface AspectClass {
  Class<?> value();

  /** Whether a list holds at most one, so that a child def or a patch merges into it. */
  boolean unique() default false;
}
