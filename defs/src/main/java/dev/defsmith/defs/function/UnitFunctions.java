package dev.defsmith.defs.function;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Call;
import dev.defsmith.defs.expression.ExpressionFunction;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.defs.expression.Term;
import dev.defsmith.defs.expression.TruthTerm;
import dev.defsmith.defs.world.CoreDefOf;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.EventDef;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.GroupTerm;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.HolderTerm;
import dev.defsmith.defs.world.Relations.Relation;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefRef;
import org.jspecify.annotations.Nullable;

/** Functions about units and events. */
public final class UnitFunctions {
  private UnitFunctions() {}

  /**
   * {@code ally(unit)}, as the owner sees it, or {@code ally(unit, viewer)}. Nobody is their own.
   */
  public static final class Ally implements ExpressionFunction {
    @Override
    public Term compile(Call call) {
      return relation(call, Relation.ALLY);
    }
  }

  /** {@code enemy(unit)}, as the owner sees it, or {@code enemy(unit, viewer)}. */
  public static final class Enemy implements ExpressionFunction {
    @Override
    public Term compile(Call call) {
      return relation(call, Relation.ENEMY);
    }
  }

  /** {@code exists(x)}: whether there is such a holder, and it has not been destroyed. */
  public static final class Exists implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      HolderTerm who = HolderTerm.next(call);
      return frame -> {
        Holder holder = who.holder(frame);
        return holder != null && holder.isLive();
      };
    }
  }

  /** {@code alive(unit)}. */
  public static final class Alive implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      HolderTerm who = HolderTerm.next(call);
      who.declareRead(call.def(EventDef.class, CoreDefOf.DIED.id()), call);
      return frame -> {
        Holder holder = who.holder(frame);
        return holder != null && holder.isLive() && !holder.isDead();
      };
    }

    @Override
    public boolean polls() {
      return false;
    }
  }

  /** {@code involves(Tag)}: whether the event's damage or ability has that tag. */
  public static final class Involves implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      call.variable("owner", HolderTerm.class, HolderTerm.TYPE);
      DefRef<TagDef> tag = call.def(TagDef.class);
      return frame -> {
        Event event = EffectArgs.of(frame).event();
        return event != null && event.tags().contains(tag);
      };
    }
  }

  /** {@code now()}: the time on the owner's clock. */
  public static final class Now implements ExpressionFunction {
    @Override
    public NumberTerm compile(Call call) {
      HolderTerm owner = call.variable("owner", HolderTerm.class, HolderTerm.TYPE);
      Place place = call.place();
      return frame -> Clock.units(owner.require(frame, place).clock().now());
    }
  }

  /** {@code count(step)}: how many units a targeting step picked or covers. */
  public static final class Count implements ExpressionFunction {
    @Override
    public NumberTerm compile(Call call) {
      GroupTerm step = call.next(GroupTerm.class, "the name of a targeting step");
      return frame -> {
        Selection group = step.group(frame);
        GameMap map = EffectArgs.of(frame).map();
        int count = 0;
        for (int i = 0; i < group.size(); i++) {
          count += group.unit(i, map) == null ? 0 : 1;
        }
        return count;
      };
    }
  }

  static boolean regards(Holder viewer, @Nullable Holder other, Relation relation) {
    return other != null
        && other != viewer
        && viewer.world().relations().between(viewer, other) == relation;
  }

  private static TruthTerm relation(Call call, Relation relation) {
    HolderTerm who = HolderTerm.next(call);
    HolderTerm viewer = HolderTerm.nextOr("owner", 0, call);
    Place place = call.place();
    return frame -> regards(viewer.require(frame, place), who.holder(frame), relation);
  }
}
