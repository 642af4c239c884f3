package dev.defsmith.patches;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a static method before another. It returns nothing, and takes the receiver (unless the
 * target is static or a constructor) and the target's parameters.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Before {
  /** See {@link Wrap#type}. */
  Class<?> type() default void.class;

  /** See {@link Wrap#typeName}. */
  String typeName() default "";

  /** The target's name, or {@code "<init>"} for a constructor. */
  String method();

  /** See {@link Wrap#priority}. */
  int priority() default 0;

  /** See {@link Wrap#before}. */
  String[] before() default {};

  /** See {@link Wrap#after}. */
  String[] after() default {};
}
