package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Stretch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Takes a child step in a long list, and passes over the stretches in which it cannot match. */
record Sieve(Budget budget) {
  private enum ByClass implements Stretch.Facet {
    OF_NODE;

    @Override
    public void accept(Node node, Consumer<Object> marks) {
      marks.accept(node.getClass());
    }
  }

  private record Probing(Probe probe, Budget budget) implements Stretch.Facet {
    @Override
    public void accept(Node node, Consumer<Object> marks) {
      probe.mark(node, null, budget, marks);
    }
  }

  /**
   * Adds the children of the step's name, less some that its predicates would drop.
   *
   * @return the predicates that are left to apply
   */
  List<Step.Filter> step(Cursor from, List<Stretch> stretches, Step step, List<Cursor> out) {
    budget.spend(stretches.size());
    List<Step.Filter> filters = step.filters();
    Step.Filter first = filters.isEmpty() ? null : filters.get(0);
    if (first != null && first.test() instanceof Expr.Numeral position) {
      addAt(position.value(), from, stretches, step, out);
      return filters.subList(1, filters.size());
    } else if (first != null && first.test().isCallOf("last")) {
      addAt(
          stretches.stream().mapToInt(each -> count(each, step)).sum(), from, stretches, step, out);
      return filters.subList(1, filters.size());
    }
    List<Key> keys =
        first == null || first.mayCount()
            ? List.of()
            : Key.of(first.test(), List.of(Step.ANY_CHILD));
    List<Stretch.Facet> facets = new ArrayList<>();
    keys.forEach(key -> facets.add(new Probing(key.probe(), budget)));
    int start = 0;
    for (Stretch stretch : stretches) {
      if (Key.areExact(keys) ? hasAny(stretch, facets, keys) : count(stretch, step) > 0) {
        addAll(from, stretch, start, step, out);
      }
      start += stretch.size();
    }
    return filters;
  }

  private void addAt(
      double position, Cursor from, List<Stretch> stretches, Step step, List<Cursor> out) {
    int start = 0;
    double left = position;
    for (Stretch stretch : stretches) {
      int count = count(stretch, step);
      if (left >= 1 && left <= count && left % 1 == 0) {
        int first = out.size();
        addAll(from, stretch, start, step, out);
        out.set(first, out.get(first + (int) left - 1));
        out.subList(first + 1, out.size()).clear();
        return;
      }
      left -= count;
      start += stretch.size();
    }
  }

  private void addAll(Cursor from, Stretch stretch, int start, Step step, List<Cursor> out) {
    budget.spend(stretch.size());
    List<Node> nodes = stretch.nodes();
    for (int i = 0; i < nodes.size(); i++) {
      if (step.fits(nodes.get(i))) {
        out.add(from.child(nodes.get(i), start + i));
      }
    }
  }

  private static int count(Stretch stretch, Step step) {
    return step.name() != null
        ? stretch.count(Stretch.NAME, step.name())
        : stretch.count(ByClass.OF_NODE, Element.class);
  }

  private boolean hasAny(Stretch stretch, List<Stretch.Facet> facets, List<Key> keys) {
    budget.spend(keys.size());
    for (int i = 0; i < keys.size(); i++) {
      if (stretch.count(facets.get(i), ((Key.Exact) keys.get(i)).value()) > 0) {
        return true;
      }
    }
    return false;
  }
}
