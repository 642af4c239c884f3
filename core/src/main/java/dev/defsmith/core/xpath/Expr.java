package dev.defsmith.core.xpath;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An XPath 1.0 expression, in as much detail as the index and the walk can use. */
sealed interface Expr {
  record Or(List<Expr> terms) implements Expr {}

  record And(List<Expr> terms) implements Expr {}

  record Compare(Expr left, String operator, Expr right) implements Expr {}

  record Literal(String value) implements Expr {}

  record Numeral(double value) implements Expr {}

  record Call(String function, List<Expr> arguments) implements Expr {}

  record Union(List<Expr> branches) implements Expr {}

  /**
   * @param start what stands in brackets before the steps, as in {@code (a | b)/c}
   */
  record Path(@Nullable Group start, boolean absolute, List<Step> steps) implements Expr {}

  record Group(Expr inner, List<Step.Filter> filters) {}

  /** A calculation, which only Saxon evaluates. */
  record Arithmetic() implements Expr {}
}
