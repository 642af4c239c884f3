package dev.defsmith.defs.entity;

import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A kind of character. */
@DefDoc("A kind of character: its stats, traits, abilities and other aspects.")
public class CharaDef extends EntityDef<Chara> {
  @DefDoc("The side that it starts on. Those of one team are allies.")
  @XmlAttribute
  private String team = "";

  public final String team() {
    return team;
  }

  @Override
  protected final Class<Chara> plainClass() {
    return Chara.class;
  }

  @Override
  protected final Chara instantiatePlain() {
    return new Chara(this);
  }
}
