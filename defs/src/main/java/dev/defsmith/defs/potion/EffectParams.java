package dev.defsmith.defs.potion;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.CurseState;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;

/** How strong an effect is, apart from whom it is used on. */
@DefDoc("How strong an effect is.")
public record EffectParams(
    @DefDoc("Its power; 100 is normal.") @XmlAttribute @DefDefault("100") double power,
    @DefDoc("Its range, for effects that have one.") @XmlAttribute @DefBounds(min = 0) int range,
    @DefDoc("Whether it is blessed or cursed.") @XmlAttribute @DefDefault("Normal")
        CurseState curseState) {

  /** New arguments for an effect of that aspect on that character. */
  public EffectArgs toArgs(RuleAspect<?> aspect, Chara chara, String triggeredBy) {
    return new EffectArgs(chara)
        .setSelf(aspect)
        .setSource(chara)
        .setItem(aspect.holder())
        .setPower(power)
        .setRange(range)
        .setCurseState(curseState)
        .setTriggeredBy(triggeredBy);
  }
}
