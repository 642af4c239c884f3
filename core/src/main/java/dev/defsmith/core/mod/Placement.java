package dev.defsmith.core.mod;

import java.util.List;

/**
 * Why a mod stands where it does in the load order.
 *
 * @param rules the declared rules that put other mods before it
 * @param tieBreak what ranks it among the mods that no rule ties it to
 */
public record Placement(List<OrderRule> rules, TieBreak tieBreak) {
  /** From the earliest to the latest. */
  public enum TieBreak {
    BUILT_IN,
    MODS_CONFIG,
    ID
  }
}
