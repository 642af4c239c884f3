package dev.defsmith.defs.potion;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** The built-in behaviour of throwing. */
@DefDoc(
    "The owner throws the item that was picked. It is destroyed if all its aspects agree, and lands if not.")
public record ThrowEffect(@DefDoc("Where it hits.") @DefRequired @XmlAttribute Where at)
    implements Effect {
  @Override
  public @Nullable String veto(EffectArgs args) {
    GameMap map = args.map();
    if (!(Consumption.picked(args) instanceof Item item)
        || !(args.owner() instanceof Chara chara)
        || map == null) {
      return "there is nothing to throw";
    } else if (!map.canPlace(item, at.cell(args))) {
      return item + " cannot land there";
    }
    return item.callbacks(Missile.class).stream().allMatch(missile -> missile.canThrow(chara))
        ? Consumption.shortage(item, destroyed(item))
        : chara + " cannot throw " + item;
  }

  @Override
  public Outcome apply(EffectArgs args) {
    if (veto(args) != null) {
      return Outcome.NOTHING;
    }
    Item stack = (Item) requireNonNull(Consumption.picked(args));
    GameMap map = args.map(at.place());
    int cell = at.cell(args);
    int destroyed = destroyed(stack);
    Item thrown = stack.split(Math.max(1, destroyed));
    thrown.detach();
    Outcome outcome = Outcome.of(destroyed == 0);
    for (Missile missile : thrown.callbacks(Missile.class)) {
      outcome = outcome.and(missile.onThrownImpact((Chara) args.owner(), map, cell));
    }
    if (destroyed > 0 || !thrown.isLive() || !map.place(thrown, cell)) {
      thrown.destroy();
    }
    return outcome;
  }

  private static int destroyed(Item item) {
    return Consumption.of(item.callbacks(Missile.class).stream().mapToInt(Missile::destroyCount));
  }
}
