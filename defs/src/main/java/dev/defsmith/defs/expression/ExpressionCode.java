package dev.defsmith.defs.expression;

import dev.defsmith.core.diagnostic.Code;

/** Faults in expressions. */
public enum ExpressionCode implements Code {
  EXPRESSION_SYNTAX,
  EXPRESSION_NAME,
  EXPRESSION_TYPE,
  EXPRESSION_ROLL,
  EXPRESSION_VALUE
}
