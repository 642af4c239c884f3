package dev.defsmith.core.bind;

import dev.defsmith.core.database.Defs;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The defs of a run that are whole and refer only to defs that are whole. */
final class Survivors {
  private final Run run;
  private final BitSet lost = new BitSet();
  private final List<Defs.Entry> entries;
  private boolean hasErrors;

  Survivors(Run run) {
    this.run = run;
    Deque<Target> spreading = new ArrayDeque<>();
    for (Bound bound : run.all) {
      if (bound.entry == null || bound.isUnlinked) {
        lost.set(bound.serial);
        spreading.add(bound.target());
      }
      for (int i = 0; i < bound.faults.size(); i++) {
        hasErrors |= bound.faults.get(i).diagnostic().isError();
      }
    }
    if (!spreading.isEmpty()) {
      hasErrors = true;
      spread(spreading);
    }
    this.entries = new ArrayList<>(run.all.size());
    for (Bound bound : run.all) {
      if (bound.entry != null && !lost.get(bound.serial)) {
        entries.add(bound.entry);
      }
    }
  }

  private void spread(Deque<Target> spreading) {
    Map<Target, List<Target>> referrers = new HashMap<>();
    for (Bound bound : run.all) {
      for (Use use : bound.uses) {
        if (use.target() != null) {
          referrers.computeIfAbsent(use.target(), t -> new ArrayList<>()).add(bound.target());
        }
      }
    }
    while (!spreading.isEmpty()) {
      for (Target referrer : referrers.getOrDefault(spreading.remove(), List.of())) {
        if (!lost.get(referrer.serial)) {
          lost.set(referrer.serial);
          spreading.add(referrer);
        }
      }
    }
  }

  /** Whether any def has an error or is lost. */
  boolean hasErrors() {
    return hasErrors;
  }

  Defs defs(List<Object> products) {
    return new Defs(entries, this::withId, products);
  }

  private List<Defs.Entry> withId(String id) {
    List<Defs.Entry> found = new ArrayList<>(1);
    for (Declared declared : run.table.withId(id)) {
      Bound bound = run.of(declared.target());
      if (bound != null && bound.entry != null && !lost.get(declared.target().serial)) {
        found.add(bound.entry);
      }
    }
    return found;
  }
}
