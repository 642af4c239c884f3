package dev.defsmith.defs.expression;

/**
 * A bound object that gives variables to the expressions inside it. Outer objects declare first.
 */
public interface Scoped {
  /**
   * @param child the object directly inside this one that is, or holds, the expression
   */
  void declare(Scope scope, Object child);
}
