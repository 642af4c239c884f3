package dev.defsmith.core.diff;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.defsmith.core.diff.Diff.DefChange;
import dev.defsmith.core.diff.Diff.FieldChange;
import dev.defsmith.core.diff.Diff.Kind;
import dev.defsmith.core.history.Pairing;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares resolved defs, so that a change in a parent or a patch shows where it takes effect. */
final class DefChanges {
  private DefChanges() {}

  static List<DefChange> between(Snapshot before, Snapshot after) {
    Map<String, ResolvedDef> old = byIdentity(before);
    Map<String, ResolvedDef> now = byIdentity(after);
    List<DefChange> changes = new ArrayList<>();
    Parallel.map(List.copyOf(now.entrySet()), def -> compare(old.get(def.getKey()), def.getValue()))
        .forEach(change -> change.ifPresent(changes::add));
    old.forEach(
        (identity, def) -> {
          if (!now.containsKey(identity)) {
            changes.add(new DefChange(Kind.REMOVED, def, List.of()));
          }
        });
    return changes;
  }

  /** RimWorld has defs without a name, which are told apart by mod and number. */
  private static Map<String, ResolvedDef> byIdentity(Snapshot load) {
    Map<String, ResolvedDef> defs = new LinkedHashMap<>();
    Multiset<String> nameless = HashMultiset.create();
    for (ResolvedDef def : load.defs()) {
      String identity = load.vocabulary().defType(def.element()) + " " + def.id();
      if (def.id().isEmpty()) {
        identity += def.mod() + " " + nameless.add(identity + def.mod(), 1);
      }
      defs.put(identity, def);
    }
    return defs;
  }

  private static Optional<DefChange> compare(@Nullable ResolvedDef old, ResolvedDef def) {
    if (old == null) {
      return Optional.of(new DefChange(Kind.ADDED, def, List.of()));
    }
    List<FieldChange> fields = new ArrayList<>();
    // What a broken def lacks follows from an error that is already reported.
    if (!old.broken() && !def.broken()) {
      compare(old.element(), def.element(), "", fields);
    }
    return fields.isEmpty()
        ? Optional.empty()
        : Optional.of(new DefChange(Kind.CHANGED, def, fields));
  }

  private static void compare(Node old, Node node, String path, List<FieldChange> out) {
    if (Trees.haveSameContent(old, node)) {
      return;
    }
    String was = Parts.value(old);
    String value = Parts.value(node);
    if (!was.equals(value)) {
      out.add(new FieldChange(Kind.CHANGED, path, was, value, Write.carrier(node).origin()));
    }
    List<Node> before = Parts.of(old);
    List<Node> after = Parts.of(node);
    Pairing pairing = new Pairing(node, before, after);
    List<String> steps = Parts.steps(after);
    int furthest = -1;
    boolean isReordered = false;
    for (int i = 0; i < after.size(); i++) {
      Node part = after.get(i);
      String below = Parts.below(path, steps.get(i));
      int partner = pairing.partner(i);
      if (partner == Pairing.NONE) {
        out.add(new FieldChange(Kind.ADDED, below, "", Parts.content(part), part.origin()));
        continue;
      }
      compare(before.get(partner), part, below, out);
      if (Parts.isItem(part, node)) {
        isReordered |= partner < furthest;
        furthest = Math.max(furthest, partner);
      }
    }
    List<String> oldSteps = Parts.steps(before);
    for (int i = 0; i < before.size(); i++) {
      if (pairing.isGone(i)) {
        Node part = before.get(i);
        String below = Parts.below(path, oldSteps.get(i));
        out.add(new FieldChange(Kind.REMOVED, below, Parts.content(part), "", part.origin()));
      }
    }
    if (isReordered) {
      out.add(new FieldChange(Kind.REORDERED, path, "", "", node.origin()));
    }
  }
}
