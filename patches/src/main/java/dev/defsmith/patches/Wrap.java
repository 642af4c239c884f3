package dev.defsmith.patches;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs a static method in place of another, which it may call never, once or often.
 *
 * <p>The patch takes the receiver (unless the target is static), the target's parameters, and last
 * any functional interface that takes those same values and returns the target's result:
 *
 * <pre>{@code
 * @Wrap(type = Shop.class, method = "price")
 * static int halfPrice(Shop self, Item item, Original2<Shop, Item, Integer> original) {
 *   return original.call(self, item) / 2;
 * }
 * }</pre>
 *
 * The parameters choose among overloads.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Wrap {
  /** The class that declares the target. */
  Class<?> type() default void.class;

  /** In place of {@link #type}, the full name of a class that the patch cannot see. */
  String typeName() default "";

  /** The target's name. */
  String method();

  /** Of several patches on one method, the one with the higher priority is further out. */
  int priority() default 0;

  /** Ids of mods whose patches on this method go inside this one, whatever their priority. */
  String[] before() default {};

  /** Ids of mods whose patches on this method go outside this one, whatever their priority. */
  String[] after() default {};
}
