package dev.defsmith.patches;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a static method after another has returned. It takes the result (if there is one), the
 * receiver (unless the target is static) and the target's parameters. It returns the result to use,
 * or nothing to leave it as it is.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface After {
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
