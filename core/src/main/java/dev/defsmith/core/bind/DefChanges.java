package dev.defsmith.core.bind;

import dev.defsmith.core.xml.Trees;
import dev.defsmith.schemas.Def;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** How the defs of a binding differ from those of an earlier one of the same load. */
public record DefChanges(List<Def> added, List<Def> changed, List<Def> removed) {
  public static final DefChanges NONE = new DefChanges(List.of(), List.of(), List.of());

  static DefChanges between(List<Bound> before, List<Bound> after) {
    // A reload keeps most defs as they are, so only the stretch between is compared.
    int start = 0;
    int kept = 0;
    int shorter = Math.min(before.size(), after.size());
    while (start < shorter && before.get(start) == after.get(start)) {
      start++;
    }
    while (kept < shorter - start
        && before.get(before.size() - 1 - kept) == after.get(after.size() - 1 - kept)) {
      kept++;
    }
    List<Bound> older = before.subList(start, before.size() - kept);
    IdentityHashMap<Target, Bound> unmatched = new IdentityHashMap<>(older.size());
    older.stream()
        .filter(bound -> bound.def() != null)
        .forEach(bound -> unmatched.put(bound.target(), bound));

    List<Def> added = new ArrayList<>();
    List<Def> changed = new ArrayList<>();
    for (Bound now : after.subList(start, after.size() - kept)) {
      Def def = now.def();
      Bound old = def == null ? null : unmatched.remove(now.target());
      if (def != null && old == null) {
        added.add(def);
      } else if (def != null && old != now && old != null && differ(old, now)) {
        changed.add(def);
      }
    }
    List<Def> removed =
        older.stream()
            .filter(bound -> unmatched.containsKey(bound.target()))
            .map(bound -> Objects.requireNonNull(bound.def()))
            .toList();
    return new DefChanges(
        Collections.unmodifiableList(added), Collections.unmodifiableList(changed), removed);
  }

  /** The same text can come to mean another def, when a nearer one takes its short name. */
  private static boolean differ(Bound old, Bound now) {
    return !Trees.haveSameContent(old.xml.element(), now.xml.element())
        || !targets(old).equals(targets(now));
  }

  private static List<Target> targets(Bound bound) {
    return bound.uses.stream().map(Use::target).filter(Objects::nonNull).toList();
  }
}
