package dev.defsmith.defs.modifier;

/** What applying a modifier does to one that is there already. */
public enum Stacking {
  /** It stays one. */
  NONE,
  /** It gains a stack, and all stacks end together. */
  SHARED,
  /**
   * It gains a stack with a timer of its own. At the cap, the one that would end first gives way.
   */
  PER_STACK,
  /** Another, independent of it, is added. */
  COPIES
}
