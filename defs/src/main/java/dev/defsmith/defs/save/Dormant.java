package dev.defsmith.defs.save;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;

/**
 * Saved data that today's content has no place for. It is an aspect that does nothing, so it moves,
 * splits and ends with its holder, and keeps that from merging into a stack that lacks the data.
 */
final class Dormant extends Aspect<AspectProps> {
  /** A whole aspect, or else the values that this one's parent could not take. */
  final SavedAspect saved;

  final boolean isWhole;

  private Dormant(AspectProps props, SavedAspect saved, boolean isWhole) {
    super(props);
    this.saved = saved;
    this.isWhole = isWhole;
  }

  /** Its props have no name, so no XML can ask for them. */
  static Aspect<?> of(SavedAspect saved, boolean isWhole) {
    return new AspectProps() {
      @Override
      public Class<?> aspectClass() {
        return Dormant.class;
      }

      @Override
      protected Aspect<?> instantiate() {
        return new Dormant(this, saved, isWhole);
      }
    }.create();
  }
}
