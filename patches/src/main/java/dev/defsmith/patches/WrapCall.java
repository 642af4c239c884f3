package dev.defsmith.patches;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a static method in place of a call that another method makes, also from its lambdas. The
 * patch has the signature that a {@link Wrap} of the called method would have.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface WrapCall {
  /** See {@link Wrap#type}. */
  Class<?> type() default void.class;

  /** See {@link Wrap#typeName}. */
  String typeName() default "";

  /** The name of the method that makes the call, or {@code "<init>"} for a constructor. */
  String method();

  /** That method's parameters; needed only if several of its overloads make the call. */
  Class<?>[] parameters() default void.class;

  /** The name of the method that is called. */
  String call();

  /** The class on which it is called; needed only if the patch fits several of that name. */
  Class<?> callType() default void.class;

  /** Which of the calls to wrap, counted from 1; all of them if left out. */
  int occurrence() default 0;

  /** See {@link Wrap#priority}. */
  int priority() default 0;

  /** See {@link Wrap#before}. */
  String[] before() default {};

  /** See {@link Wrap#after}. */
  String[] after() default {};
}
