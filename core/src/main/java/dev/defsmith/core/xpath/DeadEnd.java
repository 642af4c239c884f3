package dev.defsmith.core.xpath;

import com.google.common.base.CharMatcher;
import dev.defsmith.core.xpath.Step.Axis;
import java.util.List;

/**
 * Where a path that selects nothing ran dry. Of a union, this is about the first branch.
 *
 * @param text the whole expression
 * @param steps those of the path, up to and including the first that matched nothing
 */
record DeadEnd(String text, Expr.Path path, List<Step> steps) {
  static DeadEnd of(XPath xpath, Selector selector) {
    Expr.Path path = emptyPath(xpath.expr, selector);
    DeadEnd end = new DeadEnd(xpath.toString(), path, path.steps());
    // From the back, as the shortest paths can match the most.
    while (!end.passed().isEmpty() && !selector.matches(path, end.passed())) {
      end = new DeadEnd(end.text, path, end.passed());
    }
    return end;
  }

  private static Expr.Path emptyPath(Expr expr, Selector selector) {
    if (!(expr instanceof Expr.Path path)) {
      return emptyPath(expr.operands().get(0), selector);
    }
    Expr.Group group = path.start();
    if (group != null && !selector.matches(path, List.of())) {
      return emptyPath(group.inner(), selector);
    }
    return path;
  }

  Step failed() {
    return steps.get(steps.size() - 1);
  }

  /** Whether the failed step follows {@code //}. */
  boolean isDeep() {
    return steps.size() > 1 && steps.get(steps.size() - 2).axis() == Axis.DEEP;
  }

  /** The steps that did match. */
  List<Step> passed() {
    return steps.subList(0, steps.size() - (isDeep() ? 2 : 1));
  }

  String quote(Step step) {
    return CharMatcher.whitespace().collapseFrom(text.substring(step.start(), step.end()), ' ');
  }
}
