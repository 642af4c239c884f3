package dev.defsmith.defs.world;

import org.jspecify.annotations.Nullable;

/** An effect that can often do all its work without arguments, which cost more than the work. */
public interface QuickEffect extends Effect {
  /** Whether {@link #applyQuickly} is worth trying. It is asked once, at load. */
  boolean canBeQuick();

  /** Does just what {@link #apply} would and returns true, or does nothing and returns false. */
  boolean applyQuickly(@Nullable Holder actor, Holder target);
}
