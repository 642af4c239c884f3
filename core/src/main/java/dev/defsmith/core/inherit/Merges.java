package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges each def with its parents. Where a def and its parent are the same objects as in an
 * earlier load, so is the result, and later stages can skip it too.
 */
final class Merges {
  /** All defs together may inherit this many nodes, and some more for each that is written. */
  private static final long FREE_NODES = 20_000_000;

  private static final int PER_WRITTEN_NODE = 20;

  /** What was made of one def and its merged parent. */
  private static final class Made {
    final Element written;
    final @Nullable Element parent;
    final boolean parentLost;
    @Nullable Element merged;
    int size;
    @Nullable ResolvedDef resolved;

    /** Work that reported a fault is done again, so that each load reports it. */
    boolean isClean = true;

    Made(Element written, @Nullable Element parent, boolean parentLost) {
      this.written = written;
      this.parent = parent;
      this.parentLost = parentLost;
    }
  }

  private final Outline outline;
  private final Lineage lineage;
  private final Diagnostics diagnostics;
  private final @Nullable Made[] made;
  private final boolean[] settled;
  private long limit = FREE_NODES;
  private long inherited;

  Merges(Outline outline, Lineage lineage, @Nullable Merges earlier, Diagnostics diagnostics) {
    this.outline = outline;
    this.lineage = lineage;
    this.diagnostics = diagnostics;
    this.settled = new boolean[outline.defs().size()];
    if (earlier != null && earlier.outline.parents() == outline.parents()) {
      this.made = earlier.made.clone();
      return;
    }
    this.made = new Made[settled.length];
    if (earlier != null) {
      IdentityHashMap<Element, @Nullable Made> known = new IdentityHashMap<>(made.length);
      for (int i = 0; i < earlier.made.length; i++) {
        known.put(earlier.outline.defs().get(i), earlier.made[i]);
      }
      for (int i = 0; i < made.length; i++) {
        made[i] = known.remove(outline.defs().get(i));
      }
    }
  }

  /** The concrete defs in order. */
  List<ResolvedDef> resolve() {
    // Parents first and on one thread, so that their children can be merged in any order.
    List<Made> concrete = new ArrayList<>(outline.concrete().size());
    for (int place : outline.concrete()) {
      concrete.add(entry(place));
      if (inherited > limit && limit == FREE_NODES) {
        limit += PER_WRITTEN_NODE * outline.defs().stream().mapToLong(Element::size).sum();
      }
      if (inherited > limit) {
        return refuse(outline.defs().get(Math.max(0, outline.parents()[place])));
      }
    }
    return Parallel.map(concrete, this::resolved);
  }

  /** Resolves no def that has a parent, as even those within the limit would take long. */
  private List<ResolvedDef> refuse(Element parent) {
    diagnostics.add(
        InheritFault.INHERITANCE_TOO_LARGE
            .error(parent.origin(), "defs inherit more than " + limit + " nodes in all")
            .withHelp("move what large parents hold into defs that the children refer to"));
    return Parallel.map(
        outline.concrete(),
        place ->
            resolved(
                new Made(
                    outline.defs().get(place),
                    null,
                    outline.parents()[place] != Lineage.NO_PARENT)));
  }

  private Made entry(int place) {
    Made entry = made[place];
    if (entry == null || !settled[place]) {
      Element def = outline.defs().get(place);
      int above = outline.parents()[place];
      Element parent = null;
      if (above >= 0) {
        Made source = parent(above);
        parent = source.merged;
        inherited += source.size;
      }
      boolean lost = above == Lineage.LOST_PARENT;
      if (entry == null
          || !entry.isClean
          || entry.written != def
          || entry.parent != parent
          || entry.parentLost != lost) {
        entry = new Made(def, parent, lost);
        made[place] = entry;
      }
      settled[place] = true;
    }
    return entry;
  }

  private Made parent(int place) {
    Made entry = entry(place);
    if (entry.merged == null) {
      int reports = diagnostics.reports();
      Element merged = merge(entry);
      entry.merged = merged;
      entry.size = merged.size();
      entry.isClean &= diagnostics.reports() == reports;
    }
    return entry;
  }

  private ResolvedDef resolved(Made entry) {
    ResolvedDef resolved = entry.resolved;
    if (resolved == null) {
      int reports = diagnostics.reports();
      resolved = lineage.finish(merge(entry));
      entry.resolved = resolved;
      entry.isClean &= diagnostics.reports() == reports;
    }
    return resolved;
  }

  private Element merge(Made entry) {
    return entry.parent != null
        ? lineage.over(entry.written, entry.parent)
        : lineage.alone(entry.written, entry.parentLost);
  }
}
