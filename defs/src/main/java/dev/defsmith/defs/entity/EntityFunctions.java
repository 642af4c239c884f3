package dev.defsmith.defs.entity;

import dev.defsmith.defs.expression.Call;
import dev.defsmith.defs.expression.ExpressionFunction;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.defs.expression.TruthTerm;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.HolderTerm;
import dev.defsmith.schemas.DefRef;
import java.util.List;

/** Functions about characters, items and feats. */
public final class EntityFunctions {
  private EntityFunctions() {}

  /** {@code is(x, Def)}: whether it is an item, character or feat of that def. */
  public static final class Is implements ExpressionFunction {
    @Override
    public TruthTerm compile(Call call) {
      HolderTerm who = HolderTerm.nextOr("%", 1, call);
      List<DefRef<?>> defs = call.defs(List.of(ItemDef.class, CharaDef.class, FeatDef.class));
      return frame -> {
        Holder holder = who.holder(frame);
        for (int i = 0; holder != null && i < defs.size(); i++) {
          if (defs.get(i).get() == holder.props()) {
            return true;
          }
        }
        return false;
      };
    }
  }

  /** {@code carries(unit, Item)}: how many of that def it has. */
  public static final class Carries implements ExpressionFunction {
    @Override
    public NumberTerm compile(Call call) {
      HolderTerm who = HolderTerm.nextOr("%", 1, call);
      DefRef<ItemDef> item = call.def(ItemDef.class);
      Place place = call.place();
      return frame -> {
        Holder holder = who.require(frame, place);
        for (int i = 0; i < holder.aspectCount(); i++) {
          if (holder.aspect(i) instanceof Inventory inventory) {
            return inventory.count(item.get());
          }
        }
        return 0;
      };
    }
  }
}
