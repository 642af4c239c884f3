package dev.defsmith.core.conflict;

import dev.defsmith.core.conflict.Conflict.Claim;
import dev.defsmith.core.conflict.Conflict.Decider;
import dev.defsmith.core.conflict.Conflict.Loser;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.mod.Placement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Says why one mod prevails over another. For any thread. */
final class Referee {
  private final ModList mods;
  private final Map<List<String>, Decider> known = new ConcurrentHashMap<>();

  Referee(ModList mods) {
    this.mods = mods;
  }

  /** For XML, where the later mod normally wins. */
  Loser overrule(Claim loser, Claim winner) {
    boolean wonEarly = mods.position(winner.mod()) < mods.position(loser.mod());
    return new Loser(loser, wonEarly ? Decider.POSITION : order(loser.mod(), winner.mod()));
  }

  /** What decides which of two mods loads first. */
  Decider order(String one, String other) {
    return known.computeIfAbsent(
        List.of(one, other),
        pair -> order(mods.find(one).orElseThrow(), mods.find(other).orElseThrow()));
  }

  private Decider order(Mod one, Mod other) {
    boolean inOrder = mods.position(one.id()) < mods.position(other.id());
    if (mods.isDeclaredBefore(inOrder ? one : other, inOrder ? other : one)) {
      return Decider.DECLARED_ORDER;
    }
    return isListed(one) || isListed(other) ? Decider.MODS_CONFIG : Decider.MOD_ID;
  }

  private boolean isListed(Mod mod) {
    return mods.placement(mod).tieBreak() == Placement.TieBreak.MODS_CONFIG;
  }
}
