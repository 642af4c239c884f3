package putits;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.FeatDef;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.potion.PotionAspect;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.World;
import dev.defsmith.patches.Wrap;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;

/** A potion that a putit whisperer shatters leaves an egg in place of a puddle. */
@DefOf
public final class Shattering {
  static final DefKey<ModifierDef> WHISPERER =
      DefKey.of(ModifierDef.class, "Putits.PutitWhisperer");
  static final DefKey<FeatDef> EGG = DefKey.of(FeatDef.class, "Putits.PutitEgg");

  public interface Original {
    Outcome call(PotionAspect self, Chara thrower, GameMap map, int cell);
  }

  private Shattering() {}

  @Wrap(type = PotionAspect.class, method = "shatter")
  static Outcome layEgg(
      PotionAspect self, Chara thrower, GameMap map, int cell, Original original) {
    World world = map.world();
    if (!thrower.has(world.ref(WHISPERER))) {
      return original.call(self, thrower, map, cell);
    }
    PutitEgg egg = (PutitEgg) world.create(world.defs().get(EGG));
    egg.fill(self);
    return Outcome.of(map.place(egg, cell));
  }
}
