package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Node;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Counts the nodes at a path, or takes the first. */
final class Tally implements Predicate<Node> {
  private final boolean stopsAtFirst;
  @Nullable Node latest;
  int count;

  Tally(boolean stopsAtFirst) {
    this.stopsAtFirst = stopsAtFirst;
  }

  Tally of(Expr path, Focus focus) {
    focus.any((Expr.Path) path, this);
    return this;
  }

  @Override
  public boolean test(Node node) {
    latest = node;
    count++;
    return stopsAtFirst;
  }
}
