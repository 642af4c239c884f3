package dev.defsmith.core.xpath;

import dev.defsmith.core.xpath.Step.Axis;
import java.util.ArrayList;
import java.util.List;

/** Something that a node must hold to pass a predicate, and that an index can find it by. */
sealed interface Key {
  Probe probe();

  /** One whole value, which takes one look-up. */
  record Exact(Probe probe, String value) implements Key {}

  /**
   * Any value that passes a test, which takes a search of all values.
   *
   * @param test a condition in which one path stands for what the probe finds
   */
  record Passing(Probe probe, Expr test) implements Key {}

  /**
   * Keys of which a node that passes a condition has at least one, or none if none is known.
   *
   * @param way the steps that lead to the node
   */
  static List<Key> of(Expr test, List<Step> way) {
    if (test instanceof Expr.And and) {
      List<Key> best = List.of();
      for (int i = 0; i < and.operands().size() && !areExact(best); i++) {
        best = better(best, of(and.operands().get(i), way));
      }
      return best;
    } else if (test instanceof Expr.Or or) {
      List<Key> all = new ArrayList<>();
      for (Expr term : or.operands()) {
        List<Key> keys = of(term, way);
        if (keys.isEmpty()) {
          return keys;
        }
        all.addAll(keys);
      }
      return all;
    } else if (test instanceof Expr.Path path) {
      return path.isDownward() ? along(path.steps(), way) : List.of();
    }
    Expr.Path read = Plain.onlyRead(test);
    if (read == null) {
      return ofCount(test, way);
    }
    Probe texts = new Probe(Probe.Takes.TEXTS, joined(way, read));
    if (test instanceof Expr.Compare compare
        && compare.operator().equals("=")
        && compare.left() instanceof Expr.Path
        && compare.right() instanceof Expr.Literal literal) {
      return List.of(new Exact(texts, literal.value()));
    }
    return Conditions.holdsWithoutValue(test)
        ? List.of()
        : better(List.of(new Passing(texts, test)), along(read.steps(), way));
  }

  /** An index counts for a def as a whole, without predicates, and meets no node twice. */
  private static List<Key> ofCount(Expr test, List<Step> way) {
    Expr.Path counted = Plain.onlyCounted(test);
    return counted != null && counted.isSimple() && way.equals(List.of(Step.ANY_CHILD))
        ? List.of(new Passing(new Probe(Probe.Takes.COUNT, joined(way, counted)), test))
        : List.of();
  }

  private static List<Step> joined(List<Step> way, Expr.Path path) {
    List<Step> steps = new ArrayList<>(way.size() + path.steps().size());
    steps.addAll(way);
    steps.addAll(path.steps());
    return steps;
  }

  /** The best keys of the predicates of some steps. */
  static List<Key> along(List<Step> steps, List<Step> start) {
    List<Key> best = List.of();
    List<Step> way = new ArrayList<>(start);
    for (int i = 0; i < steps.size() && !areExact(best); i++) {
      Step step = steps.get(i);
      // One index of a field such as the id serves all def types. A deeper one is costly to build.
      boolean isDef = way.isEmpty() && step.axis() == Axis.CHILD;
      way.add(step);
      for (int f = 0; f < step.filters().size() && !areExact(best); f++) {
        best =
            better(best, of(step.filters().get(f).test(), isDef ? List.of(Step.ANY_CHILD) : way));
      }
    }
    return best;
  }

  private static List<Key> better(List<Key> first, List<Key> second) {
    return first.isEmpty() || areExact(second) ? second : first;
  }

  static boolean areExact(List<Key> keys) {
    for (int i = 0; i < keys.size(); i++) {
      if (!(keys.get(i) instanceof Exact)) {
        return false;
      }
    }
    return !keys.isEmpty();
  }
}
