package dev.defsmith.defs.world;

/** Whether an effect's origin is blessed or cursed; in expressions, {@code blessing}. */
public enum CurseState {
  CURSED,
  NORMAL,
  BLESSED
}
