package dev.defsmith.core.xpath;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells which predicates {@link Conditions} can evaluate. A plain one needs no conversion beyond
 * the usual ones, and no step beyond those of the {@link Walk}.
 */
final class Plain {
  enum Sort {
    NODES,
    TEXT,
    NUMBER,
    TRUTH
  }

  /** These take texts, and of several nodes the first. */
  private static final Set<String> ON_TEXTS =
      Set.of(
          "contains",
          "starts-with",
          "ends-with",
          "string",
          "string-length",
          "number",
          "normalize-space",
          "lower-case",
          "upper-case",
          "translate",
          "substring",
          "substring-before",
          "substring-after");

  /** These look only at how many nodes they are given. */
  private static final Set<String> ON_COUNTS = Set.of("count", "not", "boolean", "exists", "empty");

  private Plain() {}

  static Sort sortOf(Expr expr) {
    if (expr instanceof Expr.Path || expr instanceof Expr.Union) {
      return Sort.NODES;
    } else if (expr instanceof Expr.Literal) {
      return Sort.TEXT;
    } else if (expr instanceof Expr.Numeral || expr instanceof Expr.Arithmetic) {
      return Sort.NUMBER;
    }
    return expr instanceof Expr.Call call ? Functions.result(call.function()) : Sort.TRUTH;
  }

  static boolean isPlain(Expr expr) {
    List<Expr> operands = expr.operands();
    for (int i = 0; i < operands.size(); i++) {
      if (!isPlain(operands.get(i)) || !takes(expr, i, sortOf(operands.get(i)))) {
        return false;
      }
    }
    if (expr instanceof Expr.Compare compare) {
      Sort left = sortOf(compare.left());
      Sort right = sortOf(compare.right());
      return left == Sort.NUMBER
          || right == Sort.NUMBER
          || (compare.isEquality() && (left == Sort.TEXT || right == Sort.TEXT));
    }
    return !(expr instanceof Expr.Path path) || path.isPlain();
  }

  private static boolean takes(Expr whole, int place, Sort operand) {
    if (!(whole instanceof Expr.Call call)) {
      return whole instanceof Expr.Or
          || whole instanceof Expr.And
          || (!(whole instanceof Expr.Union) && operand != Sort.TRUTH);
    } else if (ON_TEXTS.contains(call.function())) {
      return (place > 0 && call.isCallOf("substring"))
          ? operand == Sort.NUMBER
          : operand == Sort.TEXT || operand == Sort.NODES;
    }
    return switch (call.function()) {
      case "not", "boolean" -> true;
      case "count", "exists", "empty", "name", "local-name" -> operand == Sort.NODES;
      case Functions.REFERS_TO -> operand == (place == 0 ? Sort.NODES : Sort.TEXT);
      default -> false;
    };
  }

  /** Whether a node's fate can depend on which other nodes are filtered with it. */
  static boolean mayCount(Expr test) {
    return sortOf(test) == Sort.NUMBER || usesPosition(test);
  }

  private static boolean usesPosition(Expr expr) {
    for (Expr operand : expr.operands()) {
      if (usesPosition(operand)) {
        return true;
      }
    }
    return expr.isCallOf("position")
        || expr.isCallOf("last")
        || (expr instanceof Expr.Path path && path.start() != null);
  }

  /** The path of a plain condition that depends on nothing but the texts at that one path. */
  static Expr.@Nullable Path onlyRead(Expr test) {
    return onlyPath(test, false);
  }

  /** The same where it depends only on the number of nodes. */
  static Expr.@Nullable Path onlyCounted(Expr test) {
    return onlyPath(test, true);
  }

  private static Expr.@Nullable Path onlyPath(Expr test, boolean counted) {
    List<Expr.Path> paths = new ArrayList<>(1);
    boolean isOfKind = sortOf(test) == Sort.TRUTH && addPaths(test, counted, paths);
    return isOfKind && paths.size() == 1 && paths.get(0).isDownward() && isPlain(test)
        ? paths.get(0)
        : null;
  }

  private static boolean addPaths(Expr expr, boolean counted, List<Expr.Path> paths) {
    boolean counts = expr instanceof Expr.Call call && ON_COUNTS.contains(call.function());
    if (expr instanceof Expr.Call call
        && !(counts ? counted : ON_TEXTS.contains(call.function()))) {
      return false;
    }
    for (Expr operand : expr.operands()) {
      boolean fits =
          operand instanceof Expr.Path path
              ? counts == counted && paths.add(path)
              : addPaths(operand, counted, paths);
      if (!fits) {
        return false;
      }
    }
    return true;
  }
}
