package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Overlap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The slots of a document, and the logs of their versions that indexes and undoing follow. */
final class Slots {
  /** In document order. The first takes the defs that patches put in front. */
  final List<Slot> inOrder = new ArrayList<>();

  final List<@Nullable Slot> byId = new ArrayList<>();

  /** Every version since the last start, undone ones too. */
  List<Version> log = new ArrayList<>();

  /** Those of them that no earlier start has seen. */
  List<Version> fresh = new ArrayList<>();

  /** The versions that edits have written and that still stand, in order. */
  final List<Version> written = new ArrayList<>();

  /** Counts operations, so that a slot can tell what it held before the present one. */
  int operation;

  /** The defs of the last start. Their slots follow the first of {@link #inOrder}. */
  private List<Element> started = List.of();

  /** Puts each def in a slot. One that has had a slot gets it back, with its first version. */
  void start(List<Element> defs) {
    // A slot that a patch added can come back with it, but not after a whole run without it.
    byId.replaceAll(slot -> slot == null || slot.position == Slot.GONE ? null : slot);
    List<@Nullable Slot> kept = slotsOf(defs);
    inOrder.forEach(slot -> slot.position = Slot.GONE);
    inOrder.clear();
    written.clear();
    log = new ArrayList<>(2 * defs.size());
    fresh = new ArrayList<>();
    started = defs;
    append(List.of());
    for (int i = 0; i < defs.size(); i++) {
      Slot slot = kept.get(i);
      if (slot == null) {
        append(List.of(defs.get(i)));
      } else {
        slot.now = slot.first;
        place(slot);
      }
    }
  }

  /** The slot in which each def last started, if any. */
  private List<@Nullable Slot> slotsOf(List<Element> defs) {
    if (started.isEmpty()) {
      return Collections.nCopies(defs.size(), null);
    }
    // Usually one file has changed, and the defs before and after it need no search.
    Overlap same = Overlap.of(Document.holding(started), Document.holding(defs));
    List<Slot> slots = inOrder.subList(1, 1 + started.size());
    IdentityHashMap<Element, Slot> between = new IdentityHashMap<>();
    for (int i = same.front(); i < slots.size() - same.back(); i++) {
      between.put(started.get(i), slots.get(i));
    }
    List<@Nullable Slot> found = new ArrayList<>(slots.subList(0, same.front()));
    for (Element def : defs.subList(same.front(), defs.size() - same.back())) {
      found.add(between.remove(def));
    }
    found.addAll(slots.subList(slots.size() - same.back(), slots.size()));
    return found;
  }

  Slot append(List<Node> nodes) {
    Slot slot = new Slot(byId.size(), nodes);
    byId.add(slot);
    fresh.add(slot.first);
    place(slot);
    return slot;
  }

  private void place(Slot slot) {
    slot.position = inOrder.size();
    inOrder.add(slot);
    log.add(slot.first);
  }

  /**
   * @param known an earlier version to write in place of a new one
   */
  void write(Slot slot, List<Node> nodes, Node cause, @Nullable Version known) {
    if (slot.writer != operation) {
      slot.writer = operation;
      slot.beforeWriter = slot.now;
    }
    Version version = known != null ? known : new Version(slot, nodes, slot.now, cause);
    if (known == null) {
      fresh.add(version);
    }
    rewrite(version);
  }

  /** Writes a version whose predecessor is what its slot holds now, or one that adds a def. */
  void rewrite(Version version) {
    if (version.slot.position == Slot.GONE) {
      place(version.slot);
    }
    version.slot.now = version;
    log.add(version);
    written.add(version);
  }

  void undoTo(int mark) {
    while (written.size() > mark) {
      Version undone = written.remove(written.size() - 1);
      undone.slot.now = Objects.requireNonNull(undone.previous);
    }
  }

  Version beforeOperation(Slot slot) {
    return slot.writer == operation ? slot.beforeWriter : slot.now;
  }
}
