package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Puts an item on or takes it off. */
@DefDoc("A character puts on an item that it carries, or takes it off.")
public record Equip(
    @DefDoc("The character.") @DefRequired @XmlAttribute Who who,
    @DefDoc("The item.") @DefRequired @XmlAttribute Who what,
    @DefDoc("Whether to take it off instead.") @XmlAttribute boolean off,
    Origin origin)
    implements Located {
  @Override
  public void run(Play play) {
    Chara chara = who.require(play.args(), Chara.class);
    Item item = what.require(play.args(), Item.class);
    play.say(chara + (off ? " takes off " : " puts on ") + item);
    if (off ? !chara.unequip(item) : chara.equip(item).isEmpty()) {
      throw Play.impossible(
          origin,
          chara
              + (off
                  ? " does not wear " + item
                  : " does not carry " + item + ", or it has no EquipmentAspect"));
    }
  }
}
