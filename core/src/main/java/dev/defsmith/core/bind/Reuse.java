package dev.defsmith.core.bind;

import dev.defsmith.core.xml.ResolvedDef;
import org.jspecify.annotations.Nullable;

/** Decides which defs of an earlier load a reload can keep as they are. */
final class Reuse {
  /** After so many rounds, following who read whom costs more than binding the readers again. */
  private static final int MAX_ROUNDS = 8;

  private Reuse() {}

  /** Whether a def's XML is the same and each name in it means what it did. */
  static boolean holds(Bound old, ResolvedDef xml, DefTable table, boolean idsChanged) {
    if (!old.isOf(xml)) {
      return false;
    } else if (!idsChanged) {
      return true;
    }
    for (Use use : old.uses) {
      // Why a name missed, and its suggestion, depend on which ids there are.
      if (use.target() == null
          || table.find(use.writer(), use.name(), use.type()) != use.target()) {
        return false;
      }
    }
    return true;
  }

  /**
   * Drops the defs whose checks or links looked into a def that is not kept.
   *
   * @param kept by {@link Target#serial}
   */
  static void dropReaders(@Nullable Bound[] kept) {
    boolean dropped = true;
    for (int round = 0; dropped && round <= MAX_ROUNDS; round++) {
      dropped = false;
      for (int i = 0; i < kept.length; i++) {
        Bound bound = kept[i];
        if (bound == null) {
          continue;
        }
        for (int r = 0; r < bound.reads.size(); r++) {
          if (round == MAX_ROUNDS || kept[bound.reads.get(r).serial] == null) {
            kept[i] = null;
            dropped = true;
          }
        }
      }
    }
  }
}
