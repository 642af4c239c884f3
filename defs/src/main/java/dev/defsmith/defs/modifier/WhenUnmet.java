package dev.defsmith.defs.modifier;

/** What happens to a modifier when what it requires no longer holds. */
public enum WhenUnmet {
  /** It is removed. A trait, which is there for good, is suspended instead. */
  REMOVE,
  /** Its rules are off until it holds again. Its time runs on. */
  SUSPEND,
  /** Nothing: the requirement counts only when it is applied. */
  KEEP
}
