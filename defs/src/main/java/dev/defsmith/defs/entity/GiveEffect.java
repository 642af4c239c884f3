package dev.defsmith.defs.entity;

import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Hands an item over. */
@DefDoc(
    "A character obtains a stack of items, from the ground or from whoever carries or wears it.")
public record GiveEffect(
    @DefDoc("The item.") @DefRequired @XmlAttribute Who what,
    @DefDoc("The character.") @DefRequired @XmlAttribute Who to)
    implements Effect {
  @Override
  public Outcome apply(EffectArgs args) {
    if (what.holder(args) instanceof Item item
        && to.holder(args) instanceof Chara chara
        && item.isLive()
        && chara.isLive()
        && item.carrier() != chara) {
      chara.obtain(item);
      return Outcome.APPLIED;
    }
    return Outcome.NOTHING;
  }
}
