package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.Plain.Sort;
import java.util.List;
import java.util.Locale;

/** Evaluates {@link Plain} predicates, exactly as Saxon would. */
record Conditions(Budget budget, References references) {
  /** Whether a condition on one path holds where that path leads nowhere. */
  static boolean holdsWithoutValue(Expr test) {
    return new Conditions(new Budget(), References.NONE).holds(test, (path, any) -> false);
  }

  /** As a predicate, a number asks for a position. */
  boolean keeps(Expr test, Focus focus) {
    return Plain.sortOf(test) == Sort.NUMBER
        ? number(test, focus) == focus.position()
        : holds(test, focus);
  }

  boolean holds(Expr test, Focus focus) {
    budget.spend(1);
    if (test instanceof Expr.Compare compare) {
      return compare(compare, focus);
    } else if (test instanceof Expr.Path path) {
      return focus.any(path, node -> true);
    } else if (test instanceof Expr.Or or) {
      return anyIs(true, or.operands(), focus);
    } else if (test instanceof Expr.And and) {
      return !anyIs(false, and.operands(), focus);
    } else if (Plain.sortOf(test) == Sort.TEXT) {
      return !text(test, focus).isEmpty();
    } else if (Plain.sortOf(test) == Sort.NUMBER) {
      return Math.abs(number(test, focus)) > 0;
    }
    Expr.Call call = (Expr.Call) test;
    return switch (call.function()) {
      case "true" -> true;
      case "false" -> false;
      case "boolean", "exists" -> holds(call.argument(0), focus);
      case "not", "empty" -> !holds(call.argument(0), focus);
      case "starts-with" -> text(call, 0, focus).startsWith(text(call, 1, focus));
      case "ends-with" -> text(call, 0, focus).endsWith(text(call, 1, focus));
      case "contains" -> Texts.indexOf(text(call, 0, focus), text(call, 1, focus), budget) >= 0;
      default -> {
        String id = text(call, 1, focus);
        yield focus.any((Expr.Path) call.argument(0), node -> references.refersTo(node, id));
      }
    };
  }

  private boolean anyIs(boolean outcome, List<Expr> terms, Focus focus) {
    for (int i = 0; i < terms.size(); i++) {
      if (holds(terms.get(i), focus) == outcome) {
        return true;
      }
    }
    return false;
  }

  /** Of the two sides, only the left can be a path. */
  private boolean compare(Expr.Compare compare, Focus focus) {
    Expr left = compare.left();
    if (Plain.sortOf(left) == Sort.NUMBER || Plain.sortOf(compare.right()) == Sort.NUMBER) {
      double right = number(compare.right(), focus);
      return left instanceof Expr.Path path
          ? focus.any(path, node -> compare.holds(Texts.toNumber(read(node)), right))
          : compare.holds(number(left, focus), right);
    }
    String right = text(compare.right(), focus);
    boolean equal = compare.operator().equals("=");
    return left instanceof Expr.Path path
        ? focus.any(path, node -> read(node).equals(right) == equal)
        : text(left, focus).equals(right) == equal;
  }

  private double number(Expr expr, Focus focus) {
    if (expr instanceof Expr.Numeral numeral) {
      return numeral.value();
    }
    budget.spend(1);
    if (expr instanceof Expr.Arithmetic sum) {
      return sum.apply(number(sum.left(), focus), number(sum.right(), focus));
    } else if (!(expr instanceof Expr.Call call) || Plain.sortOf(expr) != Sort.NUMBER) {
      return Texts.toNumber(text(expr, focus));
    } else {
      return switch (call.function()) {
        case "position" -> focus.position();
        case "last" -> focus.last();
        case "count" -> new Tally(false).of(call.argument(0), focus).count;
        case "string-length" -> Texts.length(text(call, 0, focus));
        default -> number(call.argument(0), focus);
      };
    }
  }

  private String text(Expr.Call call, int argument, Focus focus) {
    return text(call.argument(argument), focus);
  }

  private String text(Expr expr, Focus focus) {
    if (expr instanceof Expr.Literal literal) {
      return budget.read(literal.value());
    } else if (!(expr instanceof Expr.Call call)) {
      Node first = new Tally(true).of(expr, focus).latest;
      return first == null ? "" : read(first);
    } else if (call.isCallOf("name") || call.isCallOf("local-name")) {
      Node first = new Tally(true).of(call.argument(0), focus).latest;
      return first instanceof Element e ? e.name() : first instanceof Attribute a ? a.name() : "";
    } else {
      return budget.read(change(text(call, 0, focus), call, focus));
    }
  }

  private String change(String text, Expr.Call call, Focus focus) {
    return switch (call.function()) {
      case "string" -> text;
      case "normalize-space" -> Texts.normalizeSpace(text);
      case "lower-case" -> text.toLowerCase(Locale.ROOT);
      case "upper-case" -> text.toUpperCase(Locale.ROOT);
      case "translate" -> Texts.translate(text, text(call, 1, focus), text(call, 2, focus), budget);
      case "substring" -> {
        double start = rounded(call.argument(1), focus);
        yield Texts.between(
            text,
            start,
            call.operands().size() == 2
                ? Double.POSITIVE_INFINITY
                : start + rounded(call.argument(2), focus));
      }
      default -> {
        String mark = text(call, 1, focus);
        int at = Texts.indexOf(text, mark, budget);
        yield at < 0
            ? ""
            : call.isCallOf("substring-before")
                ? text.substring(0, at)
                : text.substring(at + mark.length());
      }
    };
  }

  private double rounded(Expr expr, Focus focus) {
    return Math.floor(number(expr, focus) + 0.5);
  }

  private String read(Node node) {
    return budget.read(node.text());
  }
}
