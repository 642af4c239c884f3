package dev.defsmith.defs.potion;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Outcome;

/** An aspect that does something when its item is thrown. The action destroys the item. */
public interface Missile {
  /** If any aspect of an item says no, it cannot be thrown. */
  default boolean canThrow(Chara chara) {
    return true;
  }

  /** How many of the stack a throw destroys. If any aspect of an item says 0, one lands whole. */
  int destroyCount();

  Outcome onThrownImpact(Chara thrower, GameMap map, int cell);
}
