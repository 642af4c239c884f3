package dev.defsmith.core.xpath;

import dev.defsmith.core.xpath.Step.Axis;
import dev.defsmith.core.xpath.Step.Filter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value that a def must hold for a path to match in it.
 *
 * @param steps from {@code <Defs>} to the value, without predicates; none for the def's type
 * @param indexName the same for all keys that one index serves
 */
record Key(List<Step> steps, Likeness likeness, String value, String indexName) {
  Key(List<Step> steps, Likeness likeness, String value) {
    this(steps, likeness, value, nameOf(steps));
  }

  Key(List<Step> steps, String value) {
    this(steps, Likeness.EQUALS, value);
  }

  static final Step ANY_DEF = new Step(Axis.CHILD, null, List.of(), 0, 0);

  /**
   * Keys of which every def that the path matches in has at least one, or null if none is known.
   */
  static @Nullable List<Key> of(List<Step> path) {
    int first = firstBelowRoot(path);
    if (first < 0 || first == path.size()) {
      return null;
    }
    Step defStep = path.get(first);
    List<Step> way = new ArrayList<>();
    boolean amongDefs = true;
    search:
    for (Step step : path.subList(first, path.size())) {
      if (step.axis() == Axis.OTHER) {
        break;
      }
      way.add(step.withFilters(0));
      for (Filter filter : step.filters()) {
        if (amongDefs && filter.mayCount()) {
          break search;
        }
        // One index of a field such as the id serves all def types. A deeper one is costly to
        // build.
        List<Key> keys =
            of(
                filter.test(),
                way.size() == 1 && step.axis() == Axis.CHILD ? List.of(ANY_DEF) : way);
        if (keys != null) {
          return keys;
        }
      }
      amongDefs &= step.axis() == Axis.DEEP;
    }
    String type = defStep.name();
    return defStep.axis() == Axis.CHILD && type != null ? List.of(new Key(List.of(), type)) : null;
  }

  /** The place of the first step that goes from {@code <Defs>} into the defs, or -1. */
  static int firstBelowRoot(List<Step> path) {
    Step first = path.get(0);
    if (first.axis() == Axis.DEEP) {
      return path.get(1).axis() == Axis.CHILD && !path.get(1).matches("Defs") ? 0 : -1;
    }
    boolean toRoot =
        first.axis() == Axis.CHILD && first.matches("Defs") && first.filters().isEmpty();
    return toRoot && (path.size() == 1 || path.get(1).axis() != Axis.SELF) ? 1 : -1;
  }

  /** The keys of a condition on the nodes that {@code way} leads to. */
  static @Nullable List<Key> of(Expr test, List<Step> way) {
    if (test instanceof Expr.Compare compare
        && compare.operator().equals("=")
        && compare.left() instanceof Expr.Path path
        && compare.right() instanceof Expr.Literal literal
        && Conditions.isPlain(compare)) {
      return List.of(new Key(joined(way, path), literal.value()));
    } else if (test instanceof Expr.Call call) {
      Likeness likeness = Likeness.of(call.function());
      // An empty literal is also found where the path leads nowhere.
      if (likeness != null
          && call.arguments().get(0) instanceof Expr.Path path
          && call.arguments().get(1) instanceof Expr.Literal literal
          && !literal.value().isEmpty()
          && Conditions.isPlain(call)) {
        return List.of(new Key(joined(way, path), likeness, literal.value()));
      }
    } else if (test instanceof Expr.And and) {
      List<Key> inexact = null;
      for (Expr term : and.terms()) {
        List<Key> keys = of(term, way);
        if (keys != null && areExact(keys)) {
          return keys;
        }
        inexact = inexact == null ? keys : inexact;
      }
      return inexact;
    } else if (test instanceof Expr.Or or) {
      List<Key> all = new ArrayList<>();
      for (Expr term : or.terms()) {
        List<Key> keys = of(term, way);
        if (keys == null) {
          return null;
        }
        all.addAll(keys);
      }
      return all;
    }
    return null;
  }

  /** Whether each key is a whole value, which takes one look-up and no search. */
  static boolean areExact(List<Key> keys) {
    for (Key key : keys) {
      if (key.likeness != Likeness.EQUALS) {
        return false;
      }
    }
    return true;
  }

  private static List<Step> joined(List<Step> way, Expr.Path path) {
    List<Step> steps = new ArrayList<>(way);
    for (Step step : path.steps()) {
      steps.add(step.withFilters(0));
    }
    return steps;
  }

  private static String nameOf(List<Step> steps) {
    StringBuilder name = new StringBuilder();
    for (Step step : steps) {
      name.append('/')
          .append(step.axis().name())
          .append(':')
          .append(step.name() == null ? "*" : step.name());
    }
    return name.toString();
  }
}
