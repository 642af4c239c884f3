package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Frame;
import org.jspecify.annotations.Nullable;

/** The holders that every rule can name. */
public enum Role implements HolderTerm {
  SUBJECT,
  TARGET,
  OWNER,
  SOURCE,
  ITEM,
  APPLIER;

  @Override
  public @Nullable Holder holder(Frame frame) {
    EffectArgs args = EffectArgs.of(frame);
    return switch (this) {
      case SUBJECT -> args.subject();
      case TARGET -> args.target();
      case OWNER -> args.owner();
      case SOURCE -> args.source();
      case ITEM -> args.item();
      case APPLIER -> args.self().applier();
    };
  }

  @Override
  public boolean isLocal() {
    return compareTo(OWNER) <= 0;
  }
}
