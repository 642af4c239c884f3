package dev.defsmith.core;

import com.google.common.collect.ImmutableList;
import dev.defsmith.core.bind.DefChanges;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.schemas.Def;
import java.util.List;

/**
 * The mods as they are on disk now, ready to take the place of live content. The result of applying
 * it equals a fresh load. While it has errors, it lists no changes and cannot be applied.
 */
public final class Reload {
  private final Content content;
  private final Prepared next;
  private final DefChanges changes;
  private final List<String> changedAssets;
  private volatile List<Diagnostic> diagnostics;
  private volatile boolean applied;

  Reload(Content content, Prepared live, Prepared next) {
    this.content = content;
    this.next = next;
    this.changedAssets = next.hasErrors() ? List.of() : next.assets().changesSince(live.assets());
    this.diagnostics = next.diagnostics();
    this.changes = next.hasErrors() ? DefChanges.NONE : next.binding().changesSince(live.binding());
  }

  /** Every error, warning and note of the mods as they are now. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  public List<Def> added() {
    return changes.added();
  }

  /**
   * The new versions of the defs whose values differ, by their own XML, a parent or a patch. A def
   * that only moved in its file, or that refers to a changed one, is not among them.
   */
  public List<Def> changed() {
    return changes.changed();
  }

  /** The defs that are gone. A reference to one that the game still holds keeps giving it. */
  public List<Def> removed() {
    return changes.removed();
  }

  /** The paths of the assets that were added, removed, edited or overridden. */
  public List<String> changedAssets() {
    return changedAssets;
  }

  /**
   * Swaps everything in at once, on this thread. Call it where no other thread is using the defs.
   *
   * @return false, with the old content still live, if there are errors, if a mod's start code has
   *     just added one, or if a newer reload has been prepared
   */
  public boolean apply() {
    if (!applied && !hasErrors()) {
      content
          .swap(this, next)
          .ifPresent(
              error ->
                  diagnostics =
                      ImmutableList.<Diagnostic>builder().addAll(diagnostics).add(error).build());
    }
    return applied;
  }

  public boolean isApplied() {
    return applied;
  }

  void markApplied() {
    applied = true;
  }
}
