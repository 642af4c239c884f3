package dev.defsmith.defs.modifier;

import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Removes the applied modifiers that match, as they were before the handlers of any have run. */
final class Removal {
  /** A stack, as those handlers may remove more. */
  private final List<Modifier> doomed = new ArrayList<>();

  /** Takes stacks from the newest that match, and returns whether there was one. */
  boolean remove(
      Holder target,
      @Nullable DefRef<ModifierDef> def,
      @Nullable DefRef<TagDef> tag,
      int count,
      int stacks) {
    int start = doomed.size();
    for (int i = target.aspectCount() - 1; i >= 0 && doomed.size() - start < count; i--) {
      if (target.aspect(i) instanceof Modifier found
          && !found.isInnate()
          && (def == null || found.isOf(def))
          && (tag == null || found.props().tags().contains(tag))) {
        found.condemned = true;
        doomed.add(found);
      }
    }
    int end = doomed.size();
    CallStack calls = target.world().calls();
    calls.begin();
    try {
      for (int i = start; i < end; i++) {
        if (doomed.get(i).condemned && doomed.get(i).parent() == target) {
          doomed.get(i).removeStacks(stacks);
        }
      }
    } finally {
      while (doomed.size() > start) {
        doomed.remove(doomed.size() - 1);
      }
      calls.end();
    }
    return end > start;
  }
}
