package dev.defsmith.core.diff;

import com.google.common.collect.Sets;
import dev.defsmith.core.code.PatchedMethod;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.patch.OperationResult;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Everything that differs between an old load and a new one. */
public record Diff(
    List<ModChange> mods,
    List<DefChange> defs,
    List<OperationChange> operations,
    List<MethodChange> methods) {

  /** How something differs. */
  public enum Kind {
    ADDED,
    REMOVED,
    CHANGED,
    /** A mod has another place in the order, or a list has its items in another order. */
    REORDERED
  }

  /** A mod, with its old and new version; a version is empty if there is none. */
  public record ModChange(Kind kind, String id, String before, String after) {}

  /**
   * A def.
   *
   * @param def the new one, or the old one if it is removed
   * @param fields empty unless it is changed
   */
  public record DefChange(Kind kind, ResolvedDef def, List<FieldChange> fields) {}

  /**
   * A value, or a whole element that is added or removed.
   *
   * @param path the XPath in the new def; for a removal, its last step is that in the old def
   * @param origin where the new value was written, or the old one if it is removed
   */
  public record FieldChange(Kind kind, String path, String before, String after, Origin origin) {}

  /**
   * An XML operation that ends otherwise than it did, or that is new and fails.
   *
   * @param before null if it is new
   */
  public record OperationChange(@Nullable OperationResult before, OperationResult after) {
    public boolean startsToFail() {
      return after.outcome() == OperationResult.Outcome.FAILED;
    }
  }

  /** A method whose patches differ, with their old and new chain, outermost first. */
  public record MethodChange(String target, List<String> before, List<String> after) {}

  public static Diff between(Snapshot before, Snapshot after) {
    return new Diff(
        mods(before.mods(), after.mods()),
        DefChanges.between(before, after),
        OperationChanges.between(before.operations(), after.operations()),
        methods(chains(before), chains(after)));
  }

  public boolean isEmpty() {
    return mods.isEmpty() && defs.isEmpty() && operations.isEmpty() && methods.isEmpty();
  }

  private static List<ModChange> mods(ModList before, ModList after) {
    List<ModChange> changes = new ArrayList<>();
    int furthest = -1;
    for (Mod mod : after.mods()) {
      Mod old = before.find(mod.id()).orElse(null);
      int place = before.position(mod.id());
      if (old == null) {
        changes.add(new ModChange(Kind.ADDED, mod.id(), "", mod.version()));
      } else if (!old.version().equals(mod.version())) {
        changes.add(new ModChange(Kind.CHANGED, mod.id(), old.version(), mod.version()));
      } else if (place < furthest) {
        changes.add(new ModChange(Kind.REORDERED, mod.id(), old.version(), mod.version()));
      }
      furthest = Math.max(furthest, place);
    }
    for (Mod old : before.mods()) {
      if (!after.isActive(old.id())) {
        changes.add(new ModChange(Kind.REMOVED, old.id(), old.version(), ""));
      }
    }
    return changes;
  }

  private static Map<String, List<String>> chains(Snapshot load) {
    Map<String, List<String>> chains = new TreeMap<>();
    for (PatchedMethod method : load.methods()) {
      chains.put(
          method.target(),
          method.chain().stream().map(link -> link.patch() + " (" + link.mod() + ")").toList());
    }
    return chains;
  }

  private static List<MethodChange> methods(
      Map<String, List<String>> before, Map<String, List<String>> after) {
    return Sets.union(after.keySet(), before.keySet()).stream()
        .map(
            target ->
                new MethodChange(
                    target,
                    before.getOrDefault(target, List.of()),
                    after.getOrDefault(target, List.of())))
        .filter(change -> !change.before().equals(change.after()))
        .toList();
  }
}
