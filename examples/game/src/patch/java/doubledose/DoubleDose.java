package doubledose;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.potion.PotionAspect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.patches.After;

/** Makes every potion twice as strong. */
public final class DoubleDose {
  private DoubleDose() {}

  @After(type = PotionAspect.class, method = "getEffectArgs")
  static EffectArgs doubled(EffectArgs args, PotionAspect self, Chara chara, String triggeredBy) {
    return args.setPower(args.power() * 2);
  }
}
