package dev.defsmith.patches;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface whose methods reach the private members of a class. {@link Accessors#of} gives
 * its instance. Each method has the name of a member, and takes the receiver first unless that
 * member is static:
 *
 * <pre>{@code
 * @Accessor(type = Shop.class)
 * interface ShopAccess {
 *   int discount(Shop self, Item item);
 *   @Accessor.Field int gold(Shop self);
 *   @Accessor.Field void gold(Shop self, int value);
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Accessor {
  /** The class that declares the members. */
  Class<?> type() default void.class;

  /** See {@link Wrap#typeName}. */
  String typeName() default "";

  /** Marks a method that reads a field, or that sets it if it returns nothing. */
  @Documented
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.METHOD)
  @interface Field {}
}
