package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Stretch;
import dev.defsmith.core.xpath.Step.Axis;
import dev.defsmith.core.xpath.Step.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows the steps of a path down the tree, and hands what it cannot do to Saxon. */
final class Walk {
  private final Document document;
  private final Budget budget;
  private final Supplier<Saxon> saxon;
  private final Conditions conditions;
  private final Sieve sieve;

  Walk(Document document, Budget budget, Supplier<Saxon> saxon, References references) {
    this.document = document;
    this.budget = budget;
    this.saxon = saxon;
    this.conditions = new Conditions(budget, references);
    this.sieve = new Sieve(budget);
  }

  /**
   * The nodes that the steps lead to, in document order.
   *
   * @param scope the only defs that can lead to a match, or null for all
   */
  List<Cursor> follow(List<Cursor> from, List<Step> steps, @Nullable List<Cursor> scope) {
    List<Cursor> reached = from;
    for (int i = 0; i < steps.size() && !reached.isEmpty(); i++) {
      Step step = steps.get(i);
      if (step.axis() == Axis.OTHER) {
        reached = saxon.get().select(Objects.requireNonNull(step.name()), reached);
        scope = null;
        continue;
      }
      List<Cursor> next = new ArrayList<>(2);
      scope = step.canLeave() ? null : scope;
      boolean deep = step.axis() == Axis.DEEP;
      step = deep ? steps.get(++i) : step;
      for (int c = 0; c < reached.size(); c++) {
        if (deep) {
          deep(reached.get(c), step, scope, next);
        } else {
          step(reached.get(c), step, scope, next);
        }
      }
      reached = deep || reached.size() > 1 ? inOrder(next) : next;
    }
    return reached;
  }

  private void deep(Cursor from, Step step, @Nullable List<Cursor> scope, List<Cursor> out) {
    step(from, step, scope, out);
    if (from.isRoot()) {
      for (Cursor child : below(from, scope)) {
        deep(child, step, scope, out);
      }
    } else if (from.node() instanceof Element element) {
      for (int i = 0; element.hasElements() && i < element.childCount(); i++) {
        if (element.child(i) instanceof Element child
            && (step.axis() != Axis.CHILD || child.hasElements())) {
          deep(from.child(child, i), step, scope, out);
        }
      }
    }
  }

  private List<Cursor> below(Cursor root, @Nullable List<Cursor> scope) {
    return scope != null && root == document.root ? scope : document.children(root);
  }

  private void step(Cursor from, Step step, @Nullable List<Cursor> scope, List<Cursor> out) {
    int first = out.size();
    List<Filter> filters = step.filters();
    if (step.axis() == Axis.SELF) {
      budget.spend(1);
      if (from == document.top ? step.name() == null : step.fitsSelf(from.node())) {
        out.add(from);
      }
    } else if (step.axis() == Axis.PARENT) {
      budget.spend(1);
      if (from != document.top) {
        out.add(from.ancestor(from.depth - 1));
      }
    } else if (from.isRoot()) {
      List<Cursor> children = below(from, scope);
      budget.spend(children.size());
      for (int i = 0; i < children.size(); i++) {
        if (step.fits(children.get(i).node())) {
          out.add(children.get(i));
        }
      }
    } else if (from.node() instanceof Element element) {
      List<Stretch> stretches = element.stretches();
      if (step.axis() == Axis.CHILD && !stretches.isEmpty()) {
        filters = sieve.step(from, stretches, step, out);
      } else {
        inElement(from, element, step, out);
      }
    }
    filter(out, first, filters);
  }

  private void inElement(Cursor from, Element element, Step step, List<Cursor> out) {
    budget.spend(
        1 + (step.axis() == Axis.ATTRIBUTE ? element.attributeCount() : element.childCount()));
    if (step.axis() == Axis.ATTRIBUTE) {
      for (int i = 0; i < element.attributeCount(); i++) {
        if (step.matches(element.attribute(i).name())) {
          out.add(from.child(element.attribute(i), i - element.attributeCount()));
        }
      }
      return;
    } else if (step.axis() == Axis.CHILD && !element.hasElements()) {
      return;
    }
    for (int i = 0; i < element.childCount(); i++) {
      if (step.fits(element.child(i)) && !Cursor.continuesText(element, i)) {
        out.add(from.child(element.child(i), i));
      }
    }
  }

  /** Applies predicates to the end of a list, from {@code first} on. */
  void filter(List<Cursor> nodes, int first, List<Filter> filters) {
    for (int f = 0; f < filters.size() && nodes.size() > first; f++) {
      Filter filter = filters.get(f);
      int kept = first;
      int size = nodes.size();
      if (filter.forSaxon() != null) {
        for (Cursor cursor : saxon.get().select(filter.forSaxon(), nodes.subList(first, size))) {
          nodes.set(kept++, cursor);
        }
      } else {
        for (int i = first; i < size; i++) {
          if (conditions.keeps(
              filter.test(), new At(nodes.get(i), i - first + 1, size - first, this))) {
            nodes.set(kept++, nodes.get(i));
          }
        }
      }
      while (size > kept) {
        nodes.remove(--size);
      }
    }
  }

  private record At(Cursor node, int position, int last, Walk walk) implements Focus {
    @Override
    public boolean any(Expr.Path path, Predicate<Node> test) {
      return walk.any(node, path, test);
    }
  }

  private boolean any(Cursor from, Expr.Path path, Predicate<Node> test) {
    List<Step> steps = path.steps();
    if (path.isSimple() && !from.isRoot()) {
      return new Descent(steps, budget, test).from(from.whole());
    }
    for (Cursor found : follow(List.of(from), steps, null)) {
      if (test.test(document.whole(found))) {
        return true;
      }
    }
    return false;
  }

  /** Sorts a list into document order and drops repeats. */
  static List<Cursor> inOrder(List<Cursor> nodes) {
    nodes.sort(null);
    List<Cursor> distinct = new ArrayList<>(nodes.size());
    for (int i = 0; i < nodes.size(); i++) {
      if (i == 0 || nodes.get(i).compareTo(nodes.get(i - 1)) != 0) {
        distinct.add(nodes.get(i));
      }
    }
    return distinct;
  }
}
