package dev.defsmith.core.xpath;

import dev.defsmith.core.xpath.Step.Axis;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An XPath 1.0 expression, in as much detail as the index and the walk can use. */
sealed interface Expr {
  /** Its parts that have the same context node. Those within a path have another. */
  default List<Expr> operands() {
    return List.of();
  }

  default boolean isCallOf(String name) {
    return this instanceof Call call && call.function.equals(name);
  }

  record Or(List<Expr> operands) implements Expr {}

  record And(List<Expr> operands) implements Expr {}

  /** If only one side is a path, it is the left. */
  record Compare(Expr left, String operator, Expr right) implements Expr {
    static Compare of(Expr left, String operator, Expr right) {
      if (left instanceof Path || !(right instanceof Path)) {
        return new Compare(left, operator, right);
      }
      boolean isLess = operator.startsWith("<");
      return new Compare(
          right, isLess ? operator.replace('<', '>') : operator.replace('>', '<'), left);
    }

    boolean isEquality() {
      return operator.equals("=") || operator.equals("!=");
    }

    boolean holds(double a, double b) {
      return switch (operator) {
        case "=" -> a == b;
        case "!=" -> a != b;
        case "<" -> a < b;
        case "<=" -> a <= b;
        case ">" -> a > b;
        default -> a >= b;
      };
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }
  }

  record Arithmetic(Expr left, String operator, Expr right) implements Expr {
    double apply(double a, double b) {
      return switch (operator) {
        case "+" -> a + b;
        case "-" -> a - b;
        case "*" -> a * b;
        case "div" -> a / b;
        default -> a % b;
      };
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }
  }

  record Literal(String value) implements Expr {}

  record Numeral(double value) implements Expr {}

  record Call(String function, List<Expr> operands) implements Expr {
    Expr argument(int place) {
      return operands.get(place);
    }
  }

  record Union(List<Expr> operands) implements Expr {}

  /**
   * @param start what stands in brackets before the steps, as in {@code (a | b)/c}
   */
  record Path(@Nullable Group start, boolean absolute, List<Step> steps) implements Expr {
    static final Path SELF = new Path(null, false, List.of(Step.of(Axis.SELF, null)));

    /** Whether it starts at its context node, and needs no step of Saxon's. */
    boolean isPlain() {
      return !absolute && start == null && !has(Axis.OTHER);
    }

    /** Whether it leads only to its context node, or below that. */
    boolean isDownward() {
      return isPlain() && !has(Axis.PARENT);
    }

    /** Whether it goes down by single steps without predicates. */
    boolean isSimple() {
      for (int i = 0; i < steps.size(); i++) {
        Step step = steps.get(i);
        if (step.axis() == Axis.DEEP || step.canLeave() || !step.filters().isEmpty()) {
          return false;
        }
      }
      return true;
    }

    private boolean has(Axis axis) {
      for (int i = 0; i < steps.size(); i++) {
        if (steps.get(i).axis() == axis) {
          return true;
        }
      }
      return false;
    }
  }

  record Group(Expr inner, List<Step.Filter> filters) {}
}
