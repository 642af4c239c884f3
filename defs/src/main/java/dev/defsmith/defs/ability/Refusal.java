package dev.defsmith.defs.ability;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Gate;
import dev.defsmith.defs.world.GateState;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.schemas.DefRef;
import org.jspecify.annotations.Nullable;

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

  /** Why the owner of the arguments cannot pass the gate of an ability, or null. */
  static @Nullable Refusal atGate(AbilityDef def, EffectArgs args, GateState state) {
    Holder user = args.owner();
    Gate gate = def.gate();
    Gate.Shut shut = gate.check(args, user, state);
    if (shut == null) {
      return null;
    }
    return switch (shut) {
      case CONDITION ->
          new Refusal(Reason.CONDITION, def.name() + " needs " + gate.condition().orElseThrow());
      case SPENT -> new Refusal(Reason.SPENT, def.name() + " has no uses left");
      case COOLDOWN -> {
        double left = Clock.units(gate.readyAt(args, state) - user.clock().now());
        yield new Refusal(Reason.COOLDOWN, def.name() + " is ready in " + Numbers.format(left));
      }
      case COST -> tooDear(def, user, requireNonNull(gate.unpayable(args, user)));
    };
  }

  static Refusal tooDear(AbilityDef def, Holder user, DefRef<StatDef> stat) {
    return new Refusal(
        Reason.COST,
        user + " has too little " + stat.get().header().shortId() + " for " + def.name());
  }
}
