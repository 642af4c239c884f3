package dev.defsmith.core.xpath;

import dev.defsmith.core.xpath.Step.Axis;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A path from the top, with the ways to narrow down the defs in which it can match.
 *
 * @param options cheapest first. Of each option, every such def has at least one key.
 * @param isFirstSure whether the index of the first option pays from its first use on
 * @param isLocal whether what it matches in some defs is also matched among all
 */
record Plan(List<Step> steps, List<List<Key>> options, boolean isFirstSure, boolean isLocal) {
  static Plan of(List<Step> path) {
    int first = firstBelowRoot(path);
    if (first < 0 || first == path.size()) {
      return new Plan(path, List.of(), false, false);
    }
    List<Step> steps = new ArrayList<>(path.size());
    boolean isLocal = addWithinDef(path.subList(first, path.size()), steps);
    List<Key> keys = Key.along(steps, List.of());
    Step def = path.get(first);
    boolean hasType = def.axis() == Axis.CHILD && def.name() != null;
    // An index of something below the defs of one type may serve no other path.
    if (Key.areExact(keys) && (!hasType || keys.get(0).probe().servesAllTypes())) {
      return new Plan(path, List.of(keys), true, isLocal);
    }
    List<List<Key>> options = new ArrayList<>();
    if (hasType) {
      options.add(List.of(new Key.Exact(Probe.OWN_NAME, Objects.requireNonNull(def.name()))));
    }
    if (!keys.isEmpty()) {
      options.add(keys);
    }
    addNames(steps, def, options);
    return new Plan(path, options, hasType, isLocal);
  }

  /** The place of the first step that goes from {@code <Defs>} into the defs, or -1. */
  static int firstBelowRoot(List<Step> path) {
    if (path.isEmpty()) {
      return -1;
    }
    Step first = path.get(0);
    if (first.axis() == Axis.DEEP) {
      return path.get(1).axis() == Axis.CHILD && !path.get(1).matches("Defs") ? 0 : -1;
    }
    boolean toRoot =
        first.axis() == Axis.CHILD && first.matches("Defs") && first.filters().isEmpty();
    return toRoot && (path.size() == 1 || path.get(1).axis() != Axis.SELF) ? 1 : -1;
  }

  /**
   * Adds steps from {@code <Defs>} on, as far as what they find in a def is up to that def alone.
   *
   * @return whether they are all
   */
  private static boolean addWithinDef(List<Step> path, List<Step> steps) {
    boolean amongDefs = true;
    for (Step step : path) {
      if (step.canLeave()) {
        return false;
      }
      for (int f = 0; amongDefs && f < step.filters().size(); f++) {
        if (step.filters().get(f).mayCount()) {
          steps.add(step.withFilters(f));
          return false;
        }
      }
      steps.add(step);
      amongDefs &= step.axis() == Axis.DEEP;
    }
    return true;
  }

  /** One option for each element that must be there, besides the def itself. */
  private static void addNames(List<Step> steps, Step def, List<List<Key>> options) {
    for (Step step : steps) {
      if (!step.equals(def) && step.axis() == Axis.CHILD && step.name() != null) {
        options.add(List.of(new Key.Exact(Probe.ALL_NAMES, step.name())));
      }
      step.filters().forEach(filter -> addNames(filter.test(), def, options));
    }
  }

  private static void addNames(Expr test, Step def, List<List<Key>> options) {
    if (test instanceof Expr.And and) {
      and.operands().forEach(term -> addNames(term, def, options));
    } else if (test instanceof Expr.Path path && path.isDownward()) {
      addNames(path.steps(), def, options);
    }
  }
}
