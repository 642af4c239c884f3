package dev.defsmith.core.xpath;

import dev.defsmith.core.xpath.Step.Axis;
import java.util.List;
import java.util.regex.Pattern;

/** Evaluates the predicates that patches usually hold, exactly as Saxon would. */
final class Conditions {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(INF|(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?)");

  private final Walk walk;
  private final Budget budget;
  private final References references;

  Conditions(Walk walk, Budget budget, References references) {
    this.budget = budget;
    this.walk = walk;
    this.references = references;
  }

  static boolean isLast(Expr test) {
    return test instanceof Expr.Call call && call.function().equals("last");
  }

  /** Whether {@link #holds} knows this condition. Such a one looks only at and below its node. */
  static boolean isPlain(Expr test) {
    if (test instanceof Expr.Compare compare) {
      boolean textual = compare.operator().equals("=") || compare.operator().equals("!=");
      return isDownward(compare.left())
          && (compare.right() instanceof Expr.Numeral
              || (textual && compare.right() instanceof Expr.Literal));
    } else if (test instanceof Expr.Or or) {
      return allPlain(or.terms());
    } else if (test instanceof Expr.And and) {
      return allPlain(and.terms());
    } else if (test instanceof Expr.Call call) {
      List<Expr> arguments = call.arguments();
      return switch (call.function()) {
        case "not" -> isPlain(arguments.get(0));
        case "contains", "starts-with", "ends-with", Functions.REFERS_TO ->
            isDownward(arguments.get(0)) && arguments.get(1) instanceof Expr.Literal;
        default -> false;
      };
    }
    return test instanceof Expr.Literal || isDownward(test);
  }

  private static boolean allPlain(List<Expr> terms) {
    for (Expr term : terms) {
      if (!isPlain(term)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isDownward(Expr expr) {
    if (!(expr instanceof Expr.Path path) || path.absolute() || path.start() != null) {
      return false;
    }
    for (Step step : path.steps()) {
      if (step.axis() == Axis.OTHER) {
        return false;
      }
    }
    return true;
  }

  /** Whether a predicate keeps the node at a position, from 1, among {@code size}. */
  boolean keeps(Expr test, Cursor node, int position, int size) {
    if (test instanceof Expr.Numeral number) {
      return number.value() == position;
    }
    return isLast(test) ? position == size : holds(test, node);
  }

  private boolean holds(Expr test, Cursor node) {
    if (test instanceof Expr.Compare compare) {
      for (Cursor value : select(compare.left(), node)) {
        if (compares(walk.text(value), compare.operator(), compare.right())) {
          return true;
        }
      }
      return false;
    } else if (test instanceof Expr.Or or) {
      return anyIs(true, or.terms(), node);
    } else if (test instanceof Expr.And and) {
      return !anyIs(false, and.terms(), node);
    } else if (test instanceof Expr.Call call) {
      return call(call, node);
    }
    return test instanceof Expr.Literal text
        ? !text.value().isEmpty()
        : !select(test, node).isEmpty();
  }

  private boolean anyIs(boolean outcome, List<Expr> terms, Cursor node) {
    for (Expr term : terms) {
      budget.spend(1);
      if (holds(term, node) == outcome) {
        return true;
      }
    }
    return false;
  }

  private boolean call(Expr.Call call, Cursor node) {
    if (call.function().equals("not")) {
      return !holds(call.arguments().get(0), node);
    }
    List<Cursor> nodes = select(call.arguments().get(0), node);
    String sought = ((Expr.Literal) call.arguments().get(1)).value();
    Likeness likeness = Likeness.of(call.function());
    if (likeness == null) {
      return nodes.stream().anyMatch(cursor -> references.refersTo(cursor.node(), sought));
    }
    String text = nodes.isEmpty() ? "" : walk.text(nodes.get(0));
    return likeness.holds(text, sought, budget);
  }

  private List<Cursor> select(Expr path, Cursor node) {
    return walk.follow(List.of(node), ((Expr.Path) path).steps(), null);
  }

  private static boolean compares(String text, String operator, Expr other) {
    if (other instanceof Expr.Literal literal) {
      return text.equals(literal.value()) == operator.equals("=");
    }
    double left =
        NUMBER.matcher(text.trim()).matches()
            ? Double.parseDouble(text.replace("INF", "Infinity"))
            : Double.NaN;
    double right = ((Expr.Numeral) other).value();
    return switch (operator) {
      case "=" -> left == right;
      case "!=" -> left != right;
      case "<" -> left < right;
      case "<=" -> left <= right;
      case ">" -> left > right;
      default -> left >= right;
    };
  }
}
