package dev.defsmith.defs.modifier;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Call;
import dev.defsmith.defs.expression.ExpressionFunction;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.defs.expression.TruthTerm;
import dev.defsmith.defs.world.Acting;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.HolderTerm;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefRef;
import java.util.List;

/** Functions about modifiers and tags. Where the unit is left out, it is {@code %}. */
public final class ModifierFunctions {
  private ModifierFunctions() {}

  /** {@code has(unit, X)}: whether it has the modifier, tag or category of that name. */
  public static final class Has implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      HolderTerm who = HolderTerm.nextOr("%", 1, call);
      List<DefRef<?>> refs = call.defs(List.of(ModifierDef.class, TagDef.class));
      refs.forEach(ref -> who.declareRead(ref, call));
      return frame -> {
        Holder holder = who.holder(frame);
        for (int i = 0; holder != null && i < refs.size(); i++) {
          DefRef<?> ref = refs.get(i);
          if (ref.get() instanceof TagDef
              ? holder.hasTag(ref)
              : Modifiers.stacks(holder, ref) > 0) {
            return true;
          }
        }
        return false;
      };
    }

    @Override
    public boolean polls() {
      return false;
    }
  }

  /** {@code stacks-of(unit, Modifier)}, over all its instances. */
  public static final class StacksOf implements ExpressionFunction {
    @Override
    public NumberTerm compile(Call call) {
      HolderTerm who = HolderTerm.nextOr("%", 1, call);
      DefRef<ModifierDef> modifier = call.def(ModifierDef.class);
      who.declareRead(modifier, call);
      Place place = call.place();
      return frame -> Modifiers.stacks(who.require(frame, place), modifier);
    }

    @Override
    public boolean polls() {
      return false;
    }
  }

  /** {@code time-left(unit, Modifier)}: until its last instance ends; 0 if there is none. */
  public static final class TimeLeft implements ExpressionFunction {
    @Override
    public NumberTerm compile(Call call) {
      HolderTerm who = HolderTerm.nextOr("%", 1, call);
      DefRef<ModifierDef> modifier = call.def(ModifierDef.class);
      Place place = call.place();
      return frame -> {
        Holder holder = who.require(frame, place);
        long end = holder.clock().now();
        for (int i = 0; i < Acting.places(holder); i++) {
          if (Acting.at(holder, i) instanceof Modifier found && found.isOf(modifier)) {
            end = Math.max(end, found.endsAt());
          }
        }
        return Clock.units(end - holder.clock().now());
      };
    }
  }

  /** {@code every(n)}: whether {@code stacks} is a multiple of n. */
  public static final class Every implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      NumberTerm stacks = call.variable("stacks", NumberTerm.class, NumberTerm.TYPE);
      NumberTerm period = call.number();
      Place place = call.place();
      return frame -> {
        double divisor = period.number(frame);
        if (divisor == 0) {
          throw place.fault("division by zero");
        }
        return stacks.number(frame) % divisor == 0;
      };
    }

    @Override
    public boolean polls() {
      return false;
    }
  }
}
