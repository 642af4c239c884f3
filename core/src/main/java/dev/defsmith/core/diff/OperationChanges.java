package dev.defsmith.core.diff;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.defsmith.core.diff.Diff.OperationChange;
import dev.defsmith.core.patch.OperationResult;
import dev.defsmith.core.patch.OperationResult.Outcome;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds the operations that end otherwise than they did, wherever in their mod they now stand. */
final class OperationChanges {
  private OperationChanges() {}

  static List<OperationChange> between(List<OperationResult> before, List<OperationResult> after) {
    Map<String, List<OperationResult>> old = byIdentity(before);
    Map<OperationResult, OperationChange> changes = new HashMap<>();
    byIdentity(after)
        .forEach(
            (identity, results) -> {
              // Of operations that look alike, those with the same outcome are taken as unchanged.
              List<OperationResult> others = old.getOrDefault(identity, List.of());
              Multiset<Outcome> outcomes = HashMultiset.create();
              others.forEach(other -> outcomes.add(other.outcome()));
              results.removeIf(result -> outcomes.remove(result.outcome()));
              Iterator<OperationResult> unmatched =
                  others.stream().filter(other -> outcomes.remove(other.outcome())).iterator();
              for (OperationResult result : results) {
                OperationResult was = unmatched.hasNext() ? unmatched.next() : null;
                if (was != null || result.outcome() == Outcome.FAILED) {
                  changes.put(result, new OperationChange(was, result));
                }
              }
            });
    return after.stream().map(changes::get).filter(Objects::nonNull).toList();
  }

  private static Map<String, List<OperationResult>> byIdentity(List<OperationResult> results) {
    Map<String, List<OperationResult>> groups = new HashMap<>();
    for (OperationResult result : results) {
      StringBuilder identity = new StringBuilder(result.operation().mod());
      addPaths(result.operation(), identity.append(' ').append(result.className()));
      groups.computeIfAbsent(identity.toString(), key -> new ArrayList<>(1)).add(result);
    }
    return groups;
  }

  /** An operation stays the same one while its paths do, whatever happens to its values. */
  private static void addPaths(Element element, StringBuilder identity) {
    for (Element child : element.elements()) {
      if (child.name().equalsIgnoreCase("xpath")) {
        identity.append('\n').append(child.text().strip());
      } else if (!child.name().equalsIgnoreCase("value")) {
        addPaths(child, identity);
      }
    }
  }
}
