package dev.defsmith.defs.scenario;

import dev.defsmith.defs.ability.Result;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.world.Where;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Throws. */
@DefDoc("A character throws an item that it carries.")
public final class Throw extends Attempt {
  @DefDoc("The item.")
  @DefRequired
  @XmlAttribute
  private Who what;

  @DefDoc("The square or unit.")
  @DefRequired
  @XmlAttribute
  private Where at;

  @Override
  Result attempt(Chara chara, Play play) {
    return chara.throwItem(what.require(play.args(), Item.class), at.cell(play.args()));
  }
}
