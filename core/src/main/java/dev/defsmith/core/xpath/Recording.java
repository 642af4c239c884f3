package dev.defsmith.core.xpath;

import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one operation read and wrote. After a restart, it writes the same versions again without
 * running, if each of its look-ups still finds the very same versions.
 */
public final class Recording {
  private final Document document;

  /** Each bucket, followed by the versions that it gave. */
  private List<Object> reads = new ArrayList<>(2);

  private final int mark;
  private Map<Version, Version> earlierByPrevious;
  private List<Version> writes = List.of();
  private boolean repeatable = true;

  /** The slots that it read, in document order, if they are several. */
  private List<Slot> order = List.of();

  /**
   * Notes all selections and edits from now until {@link #finish}.
   *
   * @param earlier that of the same operation before the last restart
   */
  public Recording(Document document, @Nullable Recording earlier) {
    earlierByPrevious =
        earlier == null
            ? Map.of()
            : Maps.uniqueIndex(earlier.writes, version -> Objects.requireNonNull(version.previous));
    this.document = document;
    this.mark = document.mark();
    document.slots.operation++;
    document.recording = this;
  }

  void read(Index.Bucket bucket, List<Slot> found, int first) {
    if (repeatable) {
      reads.add(bucket);
      for (int i = first; i < found.size(); i++) {
        reads.add(document.slots.beforeOperation(found.get(i)));
      }
    }
  }

  /** Marks an operation whose outcome depends on more than its look-ups. */
  public void spoil() {
    repeatable = false;
  }

  public void finish() {
    document.recording = null;
    earlierByPrevious = Map.of();
    if (repeatable && reads.size() > 2) {
      order = slotsRead();
    }
    reads = repeatable ? List.copyOf(reads) : List.of();
    writes = List.copyOf(document.slots.written.subList(mark, document.mark()));
  }

  private List<Slot> slotsRead() {
    List<Slot> all = new ArrayList<>(2);
    for (Object read : reads) {
      if (read instanceof Version version && (all.isEmpty() || all.get(0) != version.slot)) {
        all.add(version.slot);
      }
    }
    all.sort(Slot.IN_ORDER);
    return all.size() > 1 ? all : List.of();
  }

  /**
   * What the last run of this operation wrote after the same version, if it holds just the same.
   * Writing that again lets the later operations on the slot be replayed.
   */
  @Nullable Version known(Version previous, List<Node> nodes) {
    Version known = earlierByPrevious.get(previous);
    return known != null && Trees.areInterchangeable(known.nodes(), nodes) ? known : null;
  }

  /** Repeats the edits after a restart, if they must be the same. */
  public boolean replay() {
    if (!order.isEmpty() && !Comparators.isInOrder(order, Slot.IN_ORDER)) {
      return false;
    }
    List<Slot> found = new ArrayList<>(1);
    for (int at = 0; repeatable && at < reads.size(); ) {
      if (!(reads.get(at++) instanceof Index.Bucket bucket) || bucket.isDropped()) {
        return false;
      }
      found.clear();
      bucket.addSlots(found, Indexes.FEW + 1);
      for (int i = 0; i < found.size(); i++) {
        if (at == reads.size() || reads.get(at++) != found.get(i).now) {
          return false;
        }
      }
    }
    for (int i = 0; repeatable && i < writes.size(); i++) {
      document.slots.rewrite(writes.get(i));
      document.changed();
    }
    return repeatable;
  }
}
