package dev.defsmith.defs.modifier;

/** What applying a modifier does to the time that is left of one that is there already. */
public enum Refresh {
  NONE,
  /** It becomes the new duration. */
  RESET,
  /** It grows by the new duration, up to {@code MaxDuration}. */
  EXTEND,
  /** It becomes the new duration, if that is longer. */
  LONGEST
}
