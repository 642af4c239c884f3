package enchantments;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.potion.PotionAspect;
import dev.defsmith.defs.potion.TriggeredBy;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.patches.Wrap;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;

/** "It increases the strength of the potions you consume by 10%." */
@DefOf
public final class StrongPotions {
  static final DefKey<StatDef> STRENGTH = DefKey.of(StatDef.class, "Enchantments.PotionStrength");

  public interface Original {
    EffectArgs call(PotionAspect self, Chara chara, String triggeredBy);
  }

  private StrongPotions() {}

  @Wrap(type = PotionAspect.class, method = "getEffectArgs", priority = 10)
  static EffectArgs stronger(
      PotionAspect self, Chara chara, String triggeredBy, Original original) {
    EffectArgs args = original.call(self, chara, triggeredBy);
    if (triggeredBy.equals(TriggeredBy.DRINKING)) {
      args.setPower(args.power() * chara.stat(chara.world().ref(STRENGTH)));
    }
    return args;
  }
}
