package dev.defsmith.core.code;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method of a mod that runs when the mod is activated: in load order, after all
 * method patches are in place, and never when content is only checked. It takes nothing, or the
 * loaded {@code Content}. If it throws, the load fails and what was activated is undone.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OnStart {}
