package etherdisease;

import dev.defsmith.defs.effect.EffectDef;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.potion.ItemDefOf;
import dev.defsmith.defs.potion.PotionAspect;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.defs.world.World;
import dev.defsmith.patches.After;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;

/** "Poison drips from your hands." It changes the item that was obtained, and never its def. */
@DefOf
public final class PoisonedHands {
  static final DefKey<ModifierDef> TRAIT = DefKey.of(ModifierDef.class, "EtherDisease.EtherPoison");
  static final DefKey<TagDef> DRINK = DefKey.of(TagDef.class, "Apothecary.Drink");
  static final DefKey<ItemDef> POISON = DefKey.of(ItemDef.class, "Apothecary.PotionOfPoison");
  static final DefKey<EffectDef> POISON_EFFECT = DefKey.of(EffectDef.class, "Apothecary.Poison");

  private PoisonedHands() {}

  @After(type = Chara.class, method = "postObtain")
  static void poison(Chara chara, Item item) {
    World world = chara.world();
    boolean poisonable =
        item.def().getExtendedData(Poisonable.class).map(Poisonable::value).orElse(true);
    if (!chara.has(world.ref(TRAIT)) || !item.hasTag(world.ref(DRINK)) || !poisonable) {
      return;
    }
    if (item.hasTag(world.ref(ItemDefOf.POTION_CATEGORY))) {
      item.changeDef(world.defs().get(POISON));
    }
    for (PotionAspect potion : item.nested(PotionAspect.class)) {
      potion.setEffect(world.ref(POISON_EFFECT));
    }
  }
}
