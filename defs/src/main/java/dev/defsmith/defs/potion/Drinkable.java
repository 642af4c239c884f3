package dev.defsmith.defs.potion;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.Outcome;

/** An aspect that can be drunk. The action, and never the aspect, uses the item up. */
public interface Drinkable {
  /** If any aspect of an item says no, it cannot be drunk. */
  default boolean canDrink(Chara chara) {
    return true;
  }

  /** How many of the stack a drink uses up. If any aspect of an item says 0, none are. */
  int consumeCount();

  Outcome onDrink(Chara chara);
}
