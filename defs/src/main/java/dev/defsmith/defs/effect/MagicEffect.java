package dev.defsmith.defs.effect;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Parameter;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import java.util.Map;

/** Applies an {@link EffectDef}. */
@DefDoc("Applies a named effect, with the power scaled.")
public final class MagicEffect extends TargetedEffect implements Linkable {
  @DefDoc("The effect.")
  @DefRequired
  private DefRef<EffectDef> id;

  @DefDoc("What the power is multiplied by.")
  private double powerMultiplier = 1;

  @DefDoc("Values for its parameters, as in <level>2</level>.")
  private Map<String, Value> args = Map.of();

  private MagicEffect() {}

  /** Applies that effect at full power, with its default arguments. */
  public MagicEffect(DefRef<EffectDef> id) {
    this.id = id;
  }

  public DefRef<EffectDef> id() {
    return id;
  }

  @Override
  protected Outcome applyToSubject(EffectArgs caller) {
    EffectDef def = id.get();
    CallStack calls = caller.world().calls();
    EffectArgs callee =
        calls.push(caller).setRunning(id).setPower(caller.power() * powerMultiplier);
    try {
      for (int i = 0; i < def.parameters().size(); i++) {
        callee.set(i, def.parameters().get(i).value(args, caller, callee));
      }
      callee.world().cue(Cue.MAGIC, callee.actor(), callee.subject(), callee.power(), id.id());
      return callee.run(def.effect());
    } finally {
      calls.pop();
    }
  }

  @Override
  public void link(Link link) {
    Parameter.check(id.get().parameters(), args, id.id(), link);
  }
}
