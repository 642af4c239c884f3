package dev.defsmith.defs.ability;

import dev.defsmith.defs.world.Outcome;
import java.util.Optional;

/** How the use of an ability ended. If it was refused, nothing was paid. */
public record Result(Outcome outcome, Optional<Refusal> refusal) {
  static Result refused(Refusal refusal) {
    return new Result(
        refusal.reason() == Refusal.Reason.CANCELLED ? Outcome.CANCELLED : Outcome.NOTHING,
        Optional.of(refusal));
  }

  public boolean wasUsed() {
    return refusal.isEmpty();
  }
}
