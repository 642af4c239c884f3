package dev.defsmith.schemas;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the constructor or static method that makes its class from one text, in an attribute or an
 * element. It takes a {@code String}, or the loader's {@code SourceText} to learn who wrote the
 * text and where. It refuses a text by throwing {@link IllegalArgumentException}, whose message the
 * author sees. {@code toString()} must give the text back.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.CONSTRUCTOR, ElementType.METHOD})
public @interface FromText {}
