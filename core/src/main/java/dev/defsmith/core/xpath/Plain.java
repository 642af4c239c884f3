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
  enum Type {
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

  static Type typeOf(Expr expr) {
    if (expr instanceof Expr.Path || expr instanceof Expr.Union) {
      return Type.NODES;
    } else if (expr instanceof Expr.Literal) {
      return Type.TEXT;
    } else if (expr instanceof Expr.Numeral || expr instanceof Expr.Arithmetic) {
      return Type.NUMBER;
    }
    return expr instanceof Expr.Call call ? Functions.result(call.function()) : Type.TRUTH;
  }

  static boolean isPlain(Expr expr) {
    List<Expr> operands = expr.operands();
    for (int i = 0; i < operands.size(); i++) {
      if (!isPlain(operands.get(i)) || !takes(expr, i, typeOf(operands.get(i)))) {
        return false;
      }
    }
    if (expr instanceof Expr.Compare compare) {
      Type left = typeOf(compare.left());
      Type right = typeOf(compare.right());
      return left == Type.NUMBER
          || right == Type.NUMBER
          || (compare.isEquality() && (left == Type.TEXT || right == Type.TEXT));
    }
    return !(expr instanceof Expr.Path path) || path.isPlain();
  }

  private static boolean takes(Expr whole, int place, Type operand) {
    if (!(whole instanceof Expr.Call call)) {
      return whole instanceof Expr.Or
          || whole instanceof Expr.And
          || (!(whole instanceof Expr.Union) && operand != Type.TRUTH);
    } else if (ON_TEXTS.contains(call.function())) {
      return place > 0 && call.function().equals("substring")
          ? operand == Type.NUMBER
          : operand == Type.TEXT || operand == Type.NODES;
    }
    return switch (call.function()) {
      case "not", "boolean" -> true;
      case "count", "exists", "empty", "name", "local-name" -> operand == Type.NODES;
      case Functions.REFERS_TO -> operand == (place == 0 ? Type.NODES : Type.TEXT);
      default -> false;
    };
  }

  /** Whether a node's fate can depend on which other nodes are filtered with it. */
  static boolean mayCount(Expr test) {
    return typeOf(test) == Type.NUMBER || usesPosition(test);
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
    boolean isOfKind = typeOf(test) == Type.TRUTH && addPaths(test, counted, paths);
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
