package dev.defsmith.defs.expression;

import org.jspecify.annotations.Nullable;

/** A node of a compiled expression. Each type of value has a subinterface that evaluates it. */
public interface Term {
  /** The type in words, such as "a number". */
  String type();

  /** What follows a dot, or null if there is no such member. */
  default @Nullable Term member(String name, Site site) {
    return null;
  }

  /** Whether {@link #member} would succeed; it serves only to suggest a fix. */
  default boolean hasMember(String name, Site site) {
    return false;
  }

  /** This term as another type, or null if it cannot stand for one. */
  default <T extends Term> @Nullable T as(Class<T> wanted) {
    return wanted.isInstance(this) ? wanted.cast(this) : null;
  }

  /** The test for {@code ==}, or null if the two cannot be compared. */
  default @Nullable TruthTerm sameAs(Term other) {
    return null;
  }
}
