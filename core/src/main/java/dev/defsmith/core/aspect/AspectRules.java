package dev.defsmith.core.aspect;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Where an aspect class may be placed. It is checked at load and on {@link AspectHolder#attach}.
 * Each entry is a class or an interface.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface AspectRules {
  /** Its direct holder must be one of these; if there are none, anything may hold it. */
  Class<?>[] heldBy() default {};

  /** Its holder must hold each of these too. */
  Class<?>[] requires() default {};

  /** Its holder may hold none of these besides. */
  Class<?>[] excludes() default {};
}
