package dev.defsmith.defs.entity;

import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Brings something new into the world. */
@DefDoc("Creates a character, item or feat. A character with no team joins the owner's.")
public final class SpawnEffect extends EntityChoice implements Effect {
  @DefDoc("The square. An item that is aimed at a character goes into its inventory.")
  @DefRequired
  @XmlAttribute
  private Where at;

  @Override
  public Outcome apply(EffectArgs args) {
    Holder receiver = at.holder(args);
    int cell = at.cell(args);
    GameMap map = args.map();
    Holder created = create(args.world());
    if (created instanceof Item item && receiver instanceof Chara chara) {
      chara.obtain(item);
      return Outcome.APPLIED;
    }
    if (created.isUnit() && created.team().isEmpty()) {
      created.setTeam(args.owner().team());
    }
    created.setClock(args.owner().clock());
    if (map == null || !map.place(created, cell)) {
      created.destroy();
    }
    return Outcome.of(created.isLive());
  }
}
