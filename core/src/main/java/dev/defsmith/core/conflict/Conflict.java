package dev.defsmith.core.conflict;

import dev.defsmith.core.diagnostic.Origin;
import java.util.List;
import java.util.Locale;

/**
 * One thing that several mods want their own way.
 *
 * @param subject the def's type and id, or the method
 * @param path the place in the def before inheritance, or empty for a whole def or a method
 * @param winner for a method, the outermost patch, which has the last word on the result
 */
public record Conflict(Kind kind, String subject, String path, Claim winner, List<Loser> losers) {

  /** What the mods disagree on. */
  public enum Kind {
    VALUE,
    DEF,
    METHOD
  }

  /** What a mod does. */
  public enum Action {
    SETS,
    CALCULATES,
    /** Changes something inside what the winner discards whole. */
    EDITS,
    REMOVES,
    DEFINES,
    PATCHES
  }

  /**
   * One mod's part in a conflict.
   *
   * @param value what it sets or calculates, or the name of its method patch; else empty
   */
  public record Claim(Action action, String value, Origin origin) {
    public String mod() {
      return origin.mod();
    }

    /** Such as "sets 20". */
    @Override
    public String toString() {
      String verb =
          action == Action.PATCHES ? "patches with" : action.name().toLowerCase(Locale.ROOT);
      return verb + " " + (value.isEmpty() ? "it" : value);
    }
  }

  /** A claim that gave way, and why. */
  public record Loser(Claim claim, Decider decidedBy) {}

  /** What put the winner ahead of a loser. */
  public enum Decider {
    /** One is built in, or dependencies, {@code loadAfter} and {@code loadBefore} order them. */
    DECLARED_ORDER("the declared order"),
    PRIORITY("the patches' priorities"),
    /** The winner loads first, but its element stands later in the def. */
    POSITION("the position in the def"),
    MODS_CONFIG("a tie-break: the order in ModsConfig.xml"),
    MOD_ID("a tie-break: the alphabetical order of the mods' ids");

    private final String words;

    Decider(String words) {
      this.words = words;
    }

    /** Completes "decided by". */
    public String words() {
      return words;
    }

    /** Whether nothing that the authors declared stands behind the outcome. */
    public boolean isTieBreak() {
      return this == MODS_CONFIG || this == MOD_ID;
    }
  }

  /** Whether a mod wins or loses here, by its exact id. */
  public boolean involves(String mod) {
    return winner.mod().equals(mod)
        || losers.stream().anyMatch(loser -> loser.claim().mod().equals(mod));
  }

  /** Whether another order of the same mods could give another winner. */
  public boolean hangsOnTieBreak() {
    return losers.stream().anyMatch(loser -> loser.decidedBy().isTieBreak());
  }
}
