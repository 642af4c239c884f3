package dev.defsmith.defs.potion;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.schemas.DefDoc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in behaviour of drinking. */
@DefDoc(
    "The owner drinks the item or feat that was picked, which is used up if all its drinkable aspects agree.")
public record DrinkEffect() implements Effect {
  @Override
  public @Nullable String veto(EffectArgs args) {
    Holder holder = Consumption.picked(args);
    List<Drinkable> liquids = holder == null ? List.of() : holder.callbacks(Drinkable.class);
    if (holder == null || liquids.isEmpty() || !(args.owner() instanceof Chara chara)) {
      return (holder == null ? "there is nothing" : holder + " is nothing") + " to drink";
    }
    return liquids.stream().allMatch(liquid -> liquid.canDrink(chara))
        ? Consumption.shortage(holder, consumed(liquids))
        : chara + " cannot drink " + holder + " now";
  }

  @Override
  public Outcome apply(EffectArgs args) {
    if (veto(args) != null) {
      return Outcome.NOTHING;
    }
    Holder holder = requireNonNull(Consumption.picked(args));
    int consumed = consumed(holder.callbacks(Drinkable.class));
    // What is drunk from and stays may change, and the rest of its stack must not.
    Holder drunk = consumed == 0 && holder instanceof Item stack ? stack.single() : holder;
    Outcome outcome = drink(drunk.callbacks(Drinkable.class), (Chara) args.owner());
    if (outcome != Outcome.CANCELLED && drunk instanceof Item item) {
      item.consume(Math.min(consumed, item.count()));
    }
    return outcome;
  }

  static Outcome drink(List<Drinkable> liquids, Chara chara) {
    Outcome outcome = Outcome.NOTHING;
    for (Drinkable liquid : liquids) {
      outcome = outcome.and(liquid.onDrink(chara));
    }
    return outcome;
  }

  private static int consumed(List<Drinkable> liquids) {
    return Consumption.of(liquids.stream().mapToInt(Drinkable::consumeCount));
  }
}
