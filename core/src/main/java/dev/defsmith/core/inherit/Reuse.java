package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes over what an earlier load made of a def and its parent, where both are unchanged. The
 * result is the same object, so later stages can skip it too.
 */
final class Reuse {
  /** What was made of one def. Nothing is kept of work that reported a fault. */
  private static final class Made {
    final Element written;
    final @Nullable Element parent;
    @Nullable Element merged;
    @Nullable ResolvedDef resolved;

    Made(Element written, @Nullable Element parent) {
      this.written = written;
      this.parent = parent;
    }
  }

  private final List<Element> written;
  private final int[] parents;
  private final XmlContext context;
  private final @Nullable Made[] made;

  Reuse(List<Element> written, int[] parents, @Nullable Reuse before, XmlContext context) {
    this.written = written;
    this.parents = parents;
    this.context = context;
    this.made = new Made[written.size()];
    if (before != null && before.context.agreesWith(context)) {
      pair(before.made);
    }
  }

  /**
   * Pairs the defs of both loads by where they were typed, in one pass as most keep their order.
   */
  private void pair(@Nullable Made[] before) {
    Map<Origin, Made> unpaired = new HashMap<>();
    int start = 0;
    int shorter = Math.min(before.length, made.length);
    for (; start < shorter && fits(before[start], start); start++) {
      made[start] = before[start];
    }
    int end = 1;
    for (; end <= shorter - start && fits(before[before.length - end], made.length - end); end++) {
      made[made.length - end] = before[before.length - end];
    }
    for (int i = start; i <= before.length - end; i++) {
      Made old = before[i];
      if (old != null) {
        unpaired.put(old.written.origin(), old);
      }
    }
    for (int i = start; i <= made.length - end; i++) {
      made[i] = unpaired.remove(written.get(i).origin());
    }
  }

  private boolean fits(@Nullable Made old, int place) {
    return old == null
        || old.written == written.get(place)
        || old.written.origin().equals(written.get(place).origin());
  }

  /** A def merged with its parents, to be a parent itself. */
  Element merged(int place, @Nullable Element parent, Supplier<Element> merge) {
    Made entry = entry(place, parent);
    Element merged = entry.merged;
    if (merged == null) {
      int reports = context.diagnostics().reports();
      merged = merge.get();
      entry.merged = isWorthKeeping(place, reports) ? merged : null;
    }
    return merged;
  }

  /** Called on any thread, once for each place. */
  ResolvedDef resolved(int place, @Nullable Element parent, Supplier<ResolvedDef> resolve) {
    Made entry = entry(place, parent);
    ResolvedDef resolved = entry.resolved;
    if (resolved == null) {
      int reports = context.diagnostics().reports();
      resolved = resolve.get();
      entry.resolved = isWorthKeeping(place, reports) ? resolved : null;
    }
    return resolved;
  }

  private boolean isWorthKeeping(int place, int reportsBefore) {
    return parents[place] != Lineage.LOST_PARENT
        && context.diagnostics().reports() == reportsBefore;
  }

  private Made entry(int place, @Nullable Element parent) {
    Made entry = made[place];
    Element def = written.get(place);
    if (entry == null
        || entry.parent != parent
        || parents[place] == Lineage.LOST_PARENT
        || !Element.areInterchangeable(entry.written, def)) {
      entry = new Made(def, parent);
      made[place] = entry;
    }
    return entry;
  }
}
