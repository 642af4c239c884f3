package dev.defsmith.defs.ability;

/** Why an ability cannot be used: a reason for the game to act on, and a sentence for a log. */
public record Refusal(Reason reason, String message) {
  public enum Reason {
    /** The user is dead, or no longer has the ability. */
    UNAVAILABLE,
    /** A stun or the like blocks one of its tags. */
    BLOCKED,
    CONDITION,
    SPENT,
    COOLDOWN,
    COST,
    CHANCE,
    /** A step has no candidate. */
    NO_TARGET,
    /** A pick is not, or no longer, a candidate; or a pick is missing. */
    BAD_TARGET,
    /** Its effect would not work, as with an empty bottle. */
    VETOED,
    /** A handler cancelled its event. */
    CANCELLED,
    /** One of its expressions had a fault, which has been reported. */
    FAULT
  }
}
