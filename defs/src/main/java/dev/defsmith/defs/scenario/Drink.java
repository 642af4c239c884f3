package dev.defsmith.defs.scenario;

import dev.defsmith.defs.ability.Result;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Drinks. */
@DefDoc("A character drinks an item that it carries, or from something beside it.")
public final class Drink extends Attempt {
  @DefDoc("The item or feat.")
  @DefRequired
  @XmlAttribute
  private Who what;

  @Override
  Result attempt(Chara chara, Play play) {
    return chara.drink(what.require(play.args(), Holder.class));
  }
}
